#include "engine/actions/movement.hpp"
#include "engine/combat/conditions.hpp"
#include "engine/perception/narration.hpp"
#include "modes/heist/blows.hpp"
#include "modes/heist/flames.hpp"
#include "modes/heist/minds/alertness.hpp"
#include "modes/heist/minds/knacks.hpp"
#include "modes/heist/minds/minds.hpp"
#include "modes/heist/minds/walking.hpp"
#include "modes/heist/peoples.hpp"
#include "modes/heist/tallies.hpp"
#include "modes/heist/watching.hpp"

namespace rl::heist {
namespace {

constexpr int kEelsSense = 5;
constexpr int kGargoylesSense = 6;
constexpr int kRisensSense = 7;
constexpr int kWickThiefsSense = 8;
constexpr int kWickThiefsHaunt = 6;
constexpr int kTurnsSated = 15;

// It takes a turn to start, and after that strikes or comes on by so many steps.
void go_for_hero(Game& game, Monster& monster, std::string_view start, int steps) {
  if (!is_roused(monster)) {
    tell(game, monster, "", start);
    return begin_hunt(game, monster);
  }
  keep_hunting(game, monster);
  if (try_to_strike(game, monster)) return;
  for (; steps > 0 && !is_stone(game, monster); --steps) walk_toward(game, monster, game.hero.pos);
}

bool swim(Game& game, Monster& eel, std::optional<Pos> /*heard*/) {
  if (kind_of(game.level.terrain[game.hero.pos]).wet && has_hero_in_line(game, eel, kEelsSense)) {
    go_for_hero(game, eel, "feels your ripples", 2);
    return true;
  }
  lose_interest(eel);
  if (!go_for_bait(game, eel) && !fight_foe_at_hand(game, eel)) keep_to_duty(game, eel);
  return true;
}

bool move_in_the_dark(Game& game, Monster& gargoyle, std::optional<Pos> /*heard*/) {
  if (is_stone(game, gargoyle)) {
    lose_interest(gargoyle);
  } else if (has_hero_in_line(game, gargoyle, kGargoylesSense)) {
    go_for_hero(game, gargoyle, "unfolds its wings", 2);
  } else if (!fight_foe_at_hand(game, gargoyle) && !is_calm(gargoyle)) {
    gargoyle.noticed = Noticed::Trail;
    look_into_it(game, gargoyle);
  }
  return true;
}

void swallow_rush(Game& game, Monster& thief) {
  say(game, name_of(game, thief) + " swallows your rush, and runs.", Tone::Bad);
  set_counter(game, kRush, 0);
  game.hero.veiled = true;
  lose_interest(thief);
  begin_condition(game, thief, Condition::Fleeing, kTurnsSated);
}

bool go_for_lamp(Game& game, Monster& thief) {
  for (const Pos cell : cells_in_line_of(game, thief.pos, kWickThiefsHaunt)) {
    if (game.level.terrain[cell] != Terrain::Lamp || distance(cell, thief.post) > kWickThiefsHaunt)
      continue;
    if (distance(cell, thief.pos) > 1) return walk_toward(game, thief, cell);
    game.level.terrain[cell] = Terrain::ColdLamp;
    tell(game, thief, "", "pinches out the lamp");
    return true;
  }
  return false;
}

bool hunger_for_light(Game& game, Monster& thief, std::optional<Pos> /*heard*/) {
  if (has(thief, Condition::Fleeing)) {
    back_away(game, thief, game.hero.pos);
  } else if (game.hero.veiled || !has_hero_in_line(game, thief, kWickThiefsSense)) {
    lose_interest(thief);
    if (!go_for_lamp(game, thief)) keep_to_duty(game, thief);
  } else if (std::exchange(thief.noticed, Noticed::Hero) != Noticed::Hero) {
    tell(game, thief, "", "has seen your rush");
  } else if (within_reach(game, thief, game.hero)) {
    swallow_rush(game, thief);
  } else {
    walk_toward(game, thief, game.hero.pos);
  }
  return true;
}

void give_up_rush(Game& game) {
  set_counter(game, kRush, longest_rush(game));
  say(game, "Its light flows back into your rush.", Tone::Good);
}

const Monster* nearest_of_the_watch(const Game& game, Pos cell, int range) {
  const Monster* nearest = nullptr;
  for (const Monster& other : game.level.monsters) {
    if (!other.is_alive() || !is_watch(other) || distance(other.pos, cell) > range) continue;
    range = distance(other.pos, cell) - 1;
    nearest = &other;
  }
  return nearest;
}

bool shuffle(Game& game, Monster& risen, std::optional<Pos> /*heard*/) {
  const int steps = game.turn % 2;
  const bool senses_hero = has_hero_in_line(game, risen, kRisensSense);
  const int range = senses_hero ? distance(risen.pos, game.hero.pos) - 1 : kRisensSense;
  const Monster* prey = nearest_of_the_watch(game, risen.pos, range);
  if (prey == nullptr && senses_hero) {
    go_for_hero(game, risen, "turns its face to you", steps);
    return true;
  }
  lose_interest(risen);
  if (!fight_foe_at_hand(game, risen) && prey != nullptr && steps > 0)
    walk_toward(game, risen, prey->pos);
  return true;
}

bool hide_face(Game& game, Monster& dowager, std::optional<Pos> /*heard*/) {
  if (!is_cowering(game, dowager)) return false;
  keep_hunting(game, dowager);
  return true;
}

constexpr Knack kGloamKnacks[] = {
    {.kind = "eel", .quirks = {Quirk::MindsNoLight, Quirk::KeepsToWater}, .act = swim},
    {.kind = "gargoyle", .quirks = {Quirk::MindsNoLight, Quirk::Statue}, .act = move_in_the_dark},
    {.kind = "wick_thief",
     .quirks = {Quirk::MindsNoLight},
     .act = hunger_for_light,
     .on_fall = give_up_rush},
    {.kind = "risen", .quirks = {Quirk::MindsNoLight}, .act = shuffle},
    {.kind = "dowager", .quirks = {Quirk::Cowers}, .act = hide_face}};

}  // namespace

std::span<const Knack> knacks_of_the_gloam() { return kGloamKnacks; }

}  // namespace rl::heist
