#pragma once

#include "engine/state/game.hpp"

namespace rl {

// Brings Game::senses up to date, and commits what is in sight to memory.
void look_around(Game& game);

inline bool hero_sees(const Game& game, Pos cell) { return game.senses.sight[cell].in_sight; }
bool hero_sees(const Game& game, const Creature& creature);

// What things look like, which is not always what they are.
Terrain apparent_terrain(const Game& game, Pos cell);
const MonsterKind& apparent_kind(const Game& game, const Creature& monster);

// The whims of a hallucinating hero's eyes. They change each turn, and leave the game's dice alone.
Rng delusion_at(const Game& game, Pos cell);

}  // namespace rl
