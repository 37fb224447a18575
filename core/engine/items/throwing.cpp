#include "engine/items/throwing.hpp"

#include "engine/combat/damage.hpp"
#include "engine/combat/melee.hpp"
#include "engine/items/aiming.hpp"
#include "engine/items/identification.hpp"
#include "engine/items/naming.hpp"
#include "engine/items/pack.hpp"
#include "engine/monsters/awareness.hpp"
#include "engine/perception/narration.hpp"
#include "engine/perception/noise.hpp"
#include "engine/perception/senses.hpp"
#include "engine/perception/stealth.hpp"
#include "engine/world/clouds.hpp"
#include "engine/world/phasing.hpp"
#include "protocol/aim.hpp"

namespace rl {
namespace {

constexpr int kHitsPerBreak = 3;

// Returns where it comes down: on the target if nothing stops it, so that a lure can be placed.
Pos fly(Game& game, const Item& missile, Pos target) {
  std::vector<Pos> flown;
  for (const Pos cell : flight_path(game.level.terrain, game.hero.pos, target, kThrowingRange)) {
    flown.push_back(cell);
    if (cell == target || monster_at(game.level, cell) != nullptr) break;
  }
  show_flight(game, flown, kind_of(missile.kind->category).glyph);
  return flown.empty() ? game.hero.pos : flown.back();
}

void shatter(Game& game, const ItemKind& potion, Pos cell) {
  Monster* monster = monster_at(game.level, cell);
  if (monster != nullptr) provoke(game, *monster, game.hero);
  say(game, fmt::format("{} shatters{}.", the_noun_for(game, potion),
                        monster != nullptr ? " on " + name_of(game, *monster) : ""));
  bool noticed = monster != nullptr &&
                 apply_all(potion.effects, {game, *monster, &game.hero}) == Outcome::Obvious;
  if (potion.spills) {
    release(game, *potion.spills, cell);
    noticed = noticed || hero_sees(game, cell);
  }
  if (noticed) learn_kind(game, potion);
}

void land(Game& game, const Item& missile, Pos cell) {
  const bool lost = kind_of(game.level.terrain[cell]).bottomless && hero_sees(game, cell);
  say(game, fmt::format("Your {} {}.", noun_for(game, *missile.kind),
                        lost ? "drops into the chasm" : "clatters down"));
  put_down(game, missile, cell);
}

// Returns whether the missile is still whole.
bool hit_with(Game& game, const Item& missile, Monster& monster) {
  const Attack attack = thrown_attack(game.hero, missile);
  const bool sneaking = is_unaware(monster) && !stands_apart(monster);
  const std::optional<int> damage =
      sneaking ? roll_sneak_attack(attack, game.rng) : roll_attack(attack, monster, game.rng);
  const bool breaks = damage && is_missile(*missile.kind) && game.rng.one_in(kHitsPerBreak);
  const std::string noun = noun_for(game, *missile.kind);
  const std::string victim = name_of(game, monster) + (sneaking ? " unawares," : "");
  say(game, damage ? fmt::format("Your {} hits {} for {}{}.", noun, victim, *damage,
                                 breaks ? ", and breaks" : "")
                   : fmt::format("Your {} misses {}.", noun, victim));
  harm(game, monster, damage.value_or(0), {&game.hero});
  return !breaks;
}

}  // namespace

Cost perform(Game& game, Throw command) {
  const Item* stack = in_slot(game.hero, command.item);
  if (stack == nullptr) return refuse_empty_slot(game);
  if (auto reason = why_stuck(game, *stack)) return refuse(game, *reason);
  if (stack->equipped && stack->kind->category != Category::Weapon)
    return refuse(game, "Take it off first.");
  if (is_in_rock(game, game.hero)) return refuse_in_rock(game);
  if (!can_aim_at(game, command.target)) return refuse_bad_aim(game);

  const Item missile = take_from_pack(game.hero, command.item, 1);
  const Pos landing = fly(game, missile, unsteady_aim(game, command.target));
  Monster* monster = monster_at(game.level, landing);
  if (missile.kind->category == Category::Potion) {
    shatter(game, *missile.kind, landing);
  } else if (monster == nullptr) {
    land(game, missile, landing);
  } else if (hit_with(game, missile, *monster)) {
    put_down(game, missile, landing);
  }
  make_noise(game, landing, kLandingNoise, Noise::Kind::Clatter);
  return Cost::Turn;
}

}  // namespace rl
