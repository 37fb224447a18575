#pragma once

#include <optional>
#include <vector>

#include "engine/state/game.hpp"

// Being heard, and hearing. A noise is given as the number of cells that it carries.
namespace rl::heist {

inline constexpr int kCoinNoise = 5;
inline constexpr int kBrawlNoise = 7;

bool is_beside_wall(const Grid<Terrain>& map, Pos cell);
int clink_of_purse(const Game& game);

// Of a step onto that cell, going by the hero's own map.
int noise_of_step_onto(const Game& game, Pos cell);

// How far any noise but a footfall would carry, here and now.
int as_heard(const Game& game, int reach);

// The house's clock, wheel or choir, which covers every other sound. See HeistView.
Din din_of(const Game& game);
int turns_to_chime(const Game& game);
int turns_of_chime(const Game& game);
inline bool is_din(const Game& game) { return turns_to_chime(game) == 0; }

// At the end of each turn.
void keep_time(Game& game);

// A coin or a peal. The echo of a peal shows the ground there, and for a time who is on it.
void throw_sound(Game& game, Pos cell);
void listen_to_echo(Game& game, Pos cell);

// Where all of a ventriloquist's noise comes from, for now.
std::optional<Pos> where_voice_is_thrown(const Game& game);

// Each monster in earshot attends to it on its next turn.
void sound(Game& game, Pos origin, int reach, Noise::Kind kind);

std::vector<Pos> cells_heard(const Game& game);

}  // namespace rl::heist
