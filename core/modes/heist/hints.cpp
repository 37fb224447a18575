#include "modes/heist/hints.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/perception/narration.hpp"
#include "engine/perception/senses.hpp"
#include "modes/heist/bells.hpp"
#include "modes/heist/hearing.hpp"
#include "modes/heist/peoples.hpp"
#include "modes/heist/tallies.hpp"
#include "modes/heist/thieving.hpp"

namespace rl::heist {
namespace {

template <class Test>
bool sees_one(const Game& game, Test test) {
  return std::ranges::any_of(game.level.monsters, [&](const Monster& monster) {
    return monster.is_alive() && hero_sees(game, monster) && test(monster);
  });
}

bool is_beside(const Game& game, Terrain terrain) {
  return std::ranges::any_of(
      kAllDirs, [&](Dir dir) { return game.memory.map[game.hero.pos + dir] == terrain; });
}

struct Hint {
  std::string_view id;
  std::string_view text;
  bool (*matters)(const Game& game);
};

// The most urgent first.
constexpr Hint kHints[] = {
    {"hunt", "They gain on you in the open! Use doors and the dark, or flare or bargain: [act].",
     [](const Game& game) {
       return sees_one(game, [](const Monster& one) { return is_watch(one) && is_hunting(one); });
     }},
    {"gloam", "The Gloam hunt by ear. Your rush ([veil]) holds them off, but they will follow it.",
     [](const Game& game) {
       return sees_one(game, [](const Monster& one) { return is_gloam(one) && !is_helpless(one); });
     }},
    {"watch", "End a move on a marked cell and you are seen. Anywhere else, you never are.",
     [](const Game& game) {
       return sees_one(game, [](const Monster& one) { return is_watch(one) && !is_helpless(one); });
     }},
    {"pocket", "Rob the unaware with [act], or walk into them to fell them and leave a body.",
     [](const Game& game) {
       return sees_one(game, [&](const Monster& one) { return can_be_robbed(game, one); });
     }},
    {"porter", "Toss a coin with [act], and a porter will leave his post for ten turns or more.",
     [](const Game& game) {
       return sees_one(game, [](const Monster& one) {
         return is_watch(one) && one.duty == Duty::Guard && is_calm(one) && !is_helpless(one);
       });
     }},
    {"coffer", "Keep walking into a coffer to force it. By light it takes a third of the time.",
     [](const Game& game) { return is_beside(game, Terrain::Coffer); }},
    {"table", "Walk straight into a table to vault it. The Watch have to go round.",
     [](const Game& game) { return is_beside(game, Terrain::Table); }},
    {"lamp", "Walk into a lamp to snuff it. A watchman will come to relight it.",
     [](const Game& game) { return is_beside(game, Terrain::Lamp); }},
    {"lock", "Walk into a locked door to pick it, which is slow and noisy. A clerk has the key.",
     [](const Game& game) { return is_beside(game, Terrain::LockedDoor); }},
    {"clink", "Your purse has begun to clink. Each 50 gold makes a step carry a cell farther.",
     [](const Game& game) { return clink_of_purse(game) > 0; }},
    {"heard", "You hear steps and snores through the walls. They are marked on the map.",
     [](const Game& game) { return !cells_heard(game).empty(); }},
    {"wire", "Lifting the prize rings the bell. Cut its rope first, or leave the prize till last.",
     is_prize_wired},
    {"chime", "While the clock strikes, nobody hears you.",
     [](const Game& game) { return turns_to_chime(game) == 0; }},
};

}  // namespace

void give_hints(Game& game) {
  if (game.depth != 1 || game.is_level_file()) return;
  for (const Hint& hint : kHints) {
    const std::string given = fmt::format("floor hint {}", hint.id);
    if (counter(game, given) != 0 || !hint.matters(game)) continue;
    set_counter(game, given, 1);
    return say(game, std::string(hint.text), Tone::Hint);
  }
}

}  // namespace rl::heist
