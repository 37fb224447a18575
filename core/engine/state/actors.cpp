#include "engine/state/actors.hpp"

#include <utility>

namespace rl {

ActorId actor_id(Game& game, Creature& creature) {
  if (!creature.id) creature.id = ++game.last_id;
  return *creature.id;
}

const Creature* find_actor(const Game& game, ActorId id) {
  if (id == kHeroId) return &game.hero;
  for (const Monster& monster : game.level.monsters) {
    if (monster.id == id && monster.is_alive()) return &monster;
  }
  return nullptr;
}

const Creature& target_of(const Game& game, const Monster& monster) {
  const Creature* target = find_actor(game, monster.target);
  return target != nullptr ? *target : game.hero;
}

Creature& target_of(Game& game, const Monster& monster) {
  return const_cast<Creature&>(target_of(std::as_const(game), monster));
}

}  // namespace rl
