#include "modes/heist/hints.hpp"

#include <algorithm>
#include <optional>

#include "engine/perception/senses.hpp"
#include "modes/heist/bells.hpp"
#include "modes/heist/first_flame.hpp"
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

template <Terrain Sought, int Cells = 1>
bool is_close_to(const Game& game) {
  for (const Pos cell : square_around(game.hero.pos, Cells)) {
    if (game.memory.map.contains(cell) && game.memory.map[cell] == Sought) return true;
  }
  return false;
}

// Once the hero has had a few turns to look about.
template <Calling Own>
bool is_settled_in_as(const Game& game) {
  constexpr int kTurnsToSettle = 8;
  return game.terms.calling == Own && game.turn >= kTurnsToSettle;
}

struct Hint {
  Tip tip;
  bool (*matters)(const Game& game);
};

// The most urgent first. A player's store holds the ids.
constexpr Hint kHints[] = {
    {{"flame", "No veil hides the First Flame. The Gloam flee it, and the Watch see it coming."},
     has_flame},
    {{"hunt", "They gain in the open! Use doors and the dark, or flare or bargain: [act]."},
     [](const Game& game) {
       return sees_one(game, [](const Monster& one) { return is_watch(one) && is_hunting(one); });
     }},
    {{"phase", "Cornered? [phase] takes you through a plain wall, at 2 HP a turn."},
     [](const Game& game) {
       return is_beside_wall(game.memory.map, game.hero.pos) &&
              sees_one(game, [&](const Monster& one) {
                return is_hunting(one) && distance(one.pos, game.hero.pos) == 1;
              });
     }},
    {{"gloam", "The Gloam hunt by ear. A bare rush ([veil]) holds them off, but they follow."},
     [](const Game& game) {
       return sees_one(game, [](const Monster& one) { return is_gloam(one) && !is_helpless(one); });
     }},
    {{"watch", "End a move on a marked cell and you are seen. Anywhere else, you never are."},
     [](const Game& game) {
       return sees_one(game, [](const Monster& one) { return is_watch(one) && !is_helpless(one); });
     }},
    {{"warden", "A warden holds the way on. Learn the pattern, then rob, pay or fight."},
     [](const Game& game) {
       return sees_one(game, [](const Monster& one) { return has(one, Trait::Warden); });
     }},
    {{"pocket", "Rob the unaware with [act]. From outside a calm gaze, a bump fells them."},
     [](const Game& game) {
       return sees_one(game, [&](const Monster& one) { return can_be_robbed(game, one); });
     }},
    {{"on_guard", "One who comes to look is on guard. One busy with a coin or a lamp is not."},
     [](const Game& game) {
       return sees_one(game, [](const Monster& one) {
         return is_watch(one) && !is_roused(one) && one.noticed == Noticed::Sound;
       });
     }},
    {{"flit", "A cutpurse can flit, with [trick]: 2 or 3 silent cells, even past someone."},
     is_settled_in_as<Calling::Cutpurse>},
    {{"beckon", "A lamplighter can beckon, with [act]: snuff or light any lamp in sight."},
     is_settled_in_as<Calling::Lamplighter>},
    {{"peal", "A bellringer can peal, with [act]: throw a sound, even through walls."},
     is_settled_in_as<Calling::Bellringer>},
    {{"borrow", "A debtor can borrow, with [act]: 40 gold now, for 60 later."},
     is_settled_in_as<Calling::Debtor>},
    {{"turnstile", "A turnstile takes a tenth of your purse. Pass it poor, or find another way."},
     is_close_to<Terrain::Turnstile, 2>},
    {{"wax", "Wax is silent underfoot, but catches fire behind a bare rush. [veil] veils it."},
     is_close_to<Terrain::Wax, 2>},
    {{"toss", "Toss a coin with [act], and a greedy guard leaves his post to grub for it."},
     [](const Game& game) {
       return sees_one(game, [](const Monster& one) {
         return is_watch(one) && has(one, Trait::Greedy) && one.kind->duty == Duty::Guard &&
                is_calm(one) && !is_helpless(one);
       });
     }},
    {{"coffer", "Keep walking into a coffer to force it. By light it takes a third of the time."},
     is_close_to<Terrain::Coffer>},
    {{"table", "Walk straight into a table to vault it. The Watch have to go round."},
     is_close_to<Terrain::Table>},
    {{"lamp", "Walk into a lamp to snuff it. A watchman will come to relight it."},
     is_close_to<Terrain::Lamp>},
    {{"lock", "Walk into a locked door to pick it, or find whoever carries the key."},
     is_close_to<Terrain::LockedDoor>},
    {{"din", "While this din lasts, nobody hears you. It comes round again, so count."}, is_din},
    {{"clink", "Your purse has begun to clink. The heavier it is, the louder each step."},
     [](const Game& game) { return clink_of_purse(game) > 0; }},
    {{"heard", "You hear steps and snores through the walls. They are marked on the map."},
     [](const Game& game) { return !cells_heard(game).empty(); }},
    {{"wire", "Lifting the prize rings the bell. Cut its rope first, or lift it last and run."},
     [](const Game& game) {
       constexpr int kNear = 6;
       const std::optional<Pos> prize = cell_in(game, kPrizeCell);
       return is_prize_wired(game) && prize && distance(game.hero.pos, *prize) <= kNear;
     }},
};

}  // namespace

std::vector<Tip> tips_for(const Game& game) {
  std::vector<Tip> tips;
  if (game.is_level_file()) return tips;  // Its author does the teaching.
  for (const Hint& hint : kHints) {
    if (hint.matters(game)) tips.push_back(hint.tip);
  }
  return tips;
}

}  // namespace rl::heist
