#pragma once

#include "engine/game.hpp"

namespace rl {

// Works out Game::senses afresh, and commits what is in sight to memory.
void look_around(Game& game);

inline bool hero_sees(const Game& game, Pos cell) { return game.senses.sight[cell].in_sight; }
bool hero_sees(const Game& game, const Creature& creature);
bool monster_sees_hero(const Game& game, const Monster& monster);

}  // namespace rl
