#pragma once

#include "engine/state/game.hpp"
#include "protocol/command.hpp"

// Being seen and being heard.
namespace rl {

inline constexpr int kFightNoise = 14;
inline constexpr int kLandingNoise = 9;

// Veiling is free. Unveiling takes a turn, or the player could peek at no risk.
Cost perform(Game& game, ToggleVeil command);

// From how many cells away an unwary monster would see the hero.
int visibility_of_hero(const Game& game);
bool monster_sees_hero(const Game& game, const Monster& monster);

// How many cells of path a step would carry, on the ground where the hero stands.
int noise_of_step(const Game& game);

// How loud a sound still is in each cell that it reaches, and -1 in the rest. It goes along paths,
// not through rock, and a door muffles it.
Grid<std::int8_t> spread_of_sound(Game& game, Pos origin, int loudness);

// Each monster in earshot attends to it on its next turn.
void make_noise(Game& game, Pos origin, int loudness);

// A blow on it always hits, for triple damage.
bool is_unaware(const Creature& creature);

}  // namespace rl
