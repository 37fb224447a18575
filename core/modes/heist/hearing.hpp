#pragma once

#include <vector>

#include "engine/state/game.hpp"

// Being heard, and hearing. A noise is given as the number of cells that it carries.
namespace rl::heist {

inline constexpr int kCoinNoise = 5;
inline constexpr int kBrawlNoise = 7;
inline constexpr int kTurnsPerChime = 30;
inline constexpr int kChimeLength = 4;

int clink_of_purse(const Game& game);

// Of a step onto that cell, going by the hero's own map.
int noise_of_step_onto(const Game& game, Pos cell);

// 0 while the house clock is striking, which covers every other sound.
int turns_to_chime(const Game& game);

// Each monster in earshot attends to it on its next turn.
void sound(Game& game, Pos origin, int reach, Noise::Kind kind);

std::vector<Pos> cells_heard(const Game& game);

}  // namespace rl::heist
