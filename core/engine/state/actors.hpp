#pragma once

#include "engine/state/game.hpp"

// Creatures by id.
namespace rl {

// A monster gets its id only when something refers to it, so a game in which nothing does has none
// in its saves.
ActorId actor_id(Game& game, Creature& creature);

// Null if it has died or been left behind.
const Creature* find_actor(const Game& game, ActorId id);

// The hero, if its own is gone.
const Creature& target_of(const Game& game, const Monster& monster);
Creature& target_of(Game& game, const Monster& monster);

}  // namespace rl
