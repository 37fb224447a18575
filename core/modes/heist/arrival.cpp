#include "modes/heist/arrival.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "engine/items/naming.hpp"
#include "engine/perception/narration.hpp"
#include "engine/perception/senses.hpp"
#include "modes/heist/bells.hpp"
#include "modes/heist/first_flame.hpp"
#include "modes/heist/flames.hpp"
#include "modes/heist/hirelings.hpp"
#include "modes/heist/kinds.hpp"
#include "modes/heist/ratings.hpp"
#include "modes/heist/route.hpp"
#include "modes/heist/tallies.hpp"
#include "modes/heist/watching.hpp"

namespace rl::heist {
namespace {

constexpr int kDebtPerTurnOfUnease = 2;

// The hero has cased the house, and knows what is built into it, but not who is there.
void recall_plan(Game& game) {
  constexpr EnumSet<Terrain> kOnPlan = {Terrain::Grille, Terrain::Shelves, Terrain::StairsDown,
                                        Terrain::Bell,   Terrain::Coffer,  Terrain::Wheel};
  for (const Pos cell : game.level.terrain.bounds()) {
    const Terrain terrain = apparent_terrain(game, cell);
    if (bounds_a_room(terrain) || kOnPlan.contains(terrain)) game.memory.map[cell] = terrain;
  }
}

void name_prize(Game& game) {
  for (const FloorItem& lying : game.level.items) {
    if (!lying.item.kind->prize) continue;
    set_cell(game, kPrizeCell, lying.pos);
    game.memory.items.push_back(lying);
    mind_the_wire(game);
    const int worth = is_first_flame(lying.item) ? kWorthOfTheFlame : gold_in(lying.item);
    return say(game,
               fmt::format("The prize is {}, to the {}, worth {} gold{}.",
                           name_of(game, lying.item), bearing(game.hero.pos, lying.pos), worth,
                           is_prize_wired(game) ? " and wired to every bell" : ""),
               Tone::Good);
  }
}

// What lies loose has to be found, but the hero has heard what the coffers hold.
void recall_coffers(Game& game) {
  int worth = 0;
  for (const FloorItem& lying : game.level.items) {
    if (game.level.terrain[lying.pos] != Terrain::Coffer || lying.item.kind->prize) continue;
    game.memory.items.push_back(lying);
    if (lying.item.kind->category == Category::Gold) worth += gold_in(lying.item);
  }
  if (worth > 0) say(game, fmt::format("The coffers hold {} more.", worth), Tone::Good);
}

void name_warden(Game& game) {
  for (const Monster& monster : game.level.monsters) {
    if (has(monster, Trait::Warden) && !game.is_level_file())
      say(game,
          fmt::format("A gate bars the stairs. It takes a loud winch, and {} has the key to that.",
                      with_article(*monster.kind)),
          Tone::Grave);
  }
}

void enter_house(Game& game) {
  forget_house(game);
  if (house_of(game) != GuildHouse::Chandlery) return;  // It was chosen, and so is no news.
  const HouseKind& house = kind_of(GuildHouse::Chandlery);
  say(game, fmt::format("{}. {}", house.name, house.rule), Tone::Grave);
}

}  // namespace

void break_in(Game& game) {
  forget_floor(game);
  set_counter(game, kRush, longest_rush(game));
  add_to(game, kUnease, counter(game, kDebt) / kDebtPerTurnOfUnease);
  game.hero.veiled = true;
  if (!game.is_level_file()) {
    std::erase_if(game.hero.pack, [](const Item& item) {
      return item.kind->category == Category::Key || is_body(item);
    });
  }
  for (Monster& monster : game.level.monsters) {
    if (monster.mood == Mood::Resting) monster.mood = Mood::Wandering;
    // A picture does not say which way anyone faces.
    if (game.is_level_file()) monster.heading = most_open_way(game.level, monster.pos);
  }
  recall_plan(game);
  if (is_at_the_outset(game)) return go_on_to(game, 1);
  if (game.depth % kFloorsPerHouse == 1 && !game.is_level_file()) enter_house(game);
  count_the_loot(game);
  bring_hirelings(game);
  name_prize(game);
  recall_coffers(game);
  name_warden(game);
  if (game.depth == kFloors && !game.is_level_file())
    say(game,
        "You cannot leave without the First Flame. Raise the gate first, for it cannot be veiled.",
        Tone::Grave);
}

}  // namespace rl::heist
