#pragma once

#include "engine/state/game.hpp"

namespace rl {

// Each returns whether the player could tell.
bool begin_condition(Game& game, Creature& creature, Condition condition, int turns);
bool end_condition(Game& game, Creature& creature, Condition condition);

void end_helplessness(Game& game, Creature& creature);

// Counts one turn off each.
void wear_off_conditions(Game& game, Creature& creature);

// The monster that has the hero in its grip, or null.
const Monster* gripper_of_hero(const Game& game);

}  // namespace rl
