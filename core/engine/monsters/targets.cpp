#include "engine/monsters/targets.hpp"

#include <algorithm>

#include "engine/perception/senses.hpp"
#include "engine/perception/stealth.hpp"
#include "engine/state/actors.hpp"

namespace rl {
namespace {

// Null if there is none.
Creature* nearest_enemy_in_sight(Game& game, const Monster& monster) {
  Creature* nearest = nullptr;
  const auto consider = [&](Creature& other) {
    if (!are_enemies(monster, other) || !other.is_alive() || stands_apart(other)) return;
    const int gap = distance(monster.pos, other.pos);
    const bool nearer = nearest == nullptr || gap < distance(monster.pos, nearest->pos);
    if (nearer && monster_sees(game, monster, other)) nearest = &other;
  };
  consider(game.hero);
  for (Monster& other : game.level.monsters) {
    if (!other.disguise) consider(other);
  }
  return nearest;
}

void choose_target(Game& game, Monster& monster) {
  forget_lost_target(game, monster);
  if (monster.mood == Mood::Angered && monster_sees(game, monster, target_of(game, monster)))
    return;
  if (Creature* enemy = nearest_enemy_in_sight(game, monster)) {
    monster.target = actor_id(game, *enemy);
  } else if (monster.mood != Mood::Angered) {
    monster.target = kHeroId;
  }
}

}  // namespace

void choose_targets(Game& game) {
  const auto has_only_the_hero = [](const Monster& monster) {
    return monster.side == Side::Dungeon && monster.target == kHeroId;
  };
  if (std::ranges::all_of(game.level.monsters, has_only_the_hero)) return;
  for (Monster& monster : game.level.monsters) {
    if (monster.is_alive() && !stands_apart(monster)) choose_target(game, monster);
  }
}

void forget_lost_target(const Game& game, Monster& monster) {
  if (monster.target == kHeroId) return;
  const Creature* target = find_actor(game, monster.target);
  if (target != nullptr && are_enemies(monster, *target)) return;
  monster.target = kHeroId;
  monster.noticed = Noticed::Nothing;
  monster.goal.reset();
  if (monster.mood == Mood::Angered) monster.mood = Mood::Wandering;
}

bool concerns_hero(const Game& game, const Monster& monster) {
  return monster.target == kHeroId || hero_sees(game, monster);
}

}  // namespace rl
