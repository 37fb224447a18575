#include "engine/view/creature_views.hpp"

#include <utility>

#include "engine/combat/combat_stats.hpp"
#include "engine/combat/conditions.hpp"
#include "engine/items/identification.hpp"
#include "engine/perception/noise.hpp"
#include "engine/perception/senses.hpp"
#include "engine/perception/stealth.hpp"
#include "engine/state/ruleset.hpp"
#include "engine/story/talks.hpp"
#include "engine/view/nearest_first.hpp"
#include "engine/view/prospects.hpp"
#include "engine/world/clouds.hpp"
#include "engine/world/hunger.hpp"
#include "engine/world/phasing.hpp"

namespace rl {
namespace {

std::vector<Condition> conditions_of(const Creature& creature) {
  std::vector<Condition> conditions;
  for (const Affliction& affliction : creature.afflictions)
    conditions.push_back(affliction.condition);
  return conditions;
}

std::vector<Waning> waning_in(const Hero& hero) {
  std::vector<Waning> waning;
  for (const auto& [condition, turns] : hero.afflictions) {
    if (turns != kForGood && turns <= kWaningTurns && !kind_of(condition).waning.empty())
      waning.push_back({condition, turns});
  }
  return waning;
}

}  // namespace

HeroView hero_view(const Game& game) {
  const Hero& hero = game.hero;
  std::vector<Condition> conditions = conditions_of(hero);
  if (gripper_of_hero(game) != nullptr) conditions.push_back(Condition::Gripped);
  const int own_toll = game.rules->own_phasing_toll;
  return {.pos = hero.pos,
          .hp = hero.hp,
          .max_hp = hero.max_hp,
          .gold = hero.gold,
          .level = hero.level,
          .xp = hero.xp,
          .strength = strength_of(hero),
          .max_strength = hero.max_strength + strength_of(hero) - hero.strength,
          .armour = armour_of(hero),
          .hunger = hunger_of(hero),
          .conditions = std::move(conditions),
          .invulnerable = hero.invulnerable,
          .veiled = hero.veiled,
          .visibility = visibility_of(game, hero),
          .noise = noise_of_step(game),
          .phasing_toll = own_toll > 0 ? own_toll : phasing_toll(hero),
          .harm_from_air = harm_from_air(game, hero),
          .waning = waning_in(hero)};
}

std::vector<MonsterView> monsters_in_sight(const Game& game) {
  std::vector<MonsterView> seen;
  std::optional<Hero> known_hero;
  for (const Monster& monster : game.level.monsters) {
    if (!hero_sees(game, monster)) continue;
    const MonsterKind& kind = apparent_kind(game, monster);
    const bool apart =
        kind.traits.contains(Trait::Trades) || kind.traits.contains(Trait::Bystander);
    seen.push_back({.name = kind.name,
                    .kind = kind.id,
                    .tile = kind.tile,
                    .proper = kind.proper,
                    .glyph = kind.glyph,
                    .pos = monster.pos,
                    .hp = monster.hp,
                    .max_hp = monster.max_hp,
                    .mood = monster.mood,
                    .noticed = monster.noticed,
                    .unaware = game.rules->info.features.stealth && is_unaware(monster) && !apart,
                    .peaceful = monster.mood != Mood::Angered &&
                                (monster.bribed || monster.side == Side::Hero ||
                                 !kind.traits.contains(Trait::Aggressive)),
                    .stands_apart = apart,
                    .friendly = apart || monster.bribed || monster.side == Side::Hero,
                    .trades = kind.traits.contains(Trait::Trades),
                    .talks = has_talk(game, kind),
                    .mirage = has(game.hero, Condition::Hallucinating),
                    .conditions = conditions_of(monster),
                    .description = kind.description});
    if (!known_hero) known_hero = hero_as_known(game);
    size_up_for_player(game, *known_hero, monster, seen.back());
  }
  sort_nearest_first(seen, game.hero.pos);
  return seen;
}

}  // namespace rl
