#pragma once

#include "engine/state/game.hpp"

// Being heard, and hearing.
namespace rl {

inline constexpr int kFightNoise = 14;
inline constexpr int kLandingNoise = 9;

// How many cells of path a step would carry, on the ground where the hero stands.
int noise_of_step(const Game& game);

// How loud a sound still is at the listener, or -1 if it does not carry so far. It goes along
// paths, not through rock, and a door muffles it.
int volume_at(Game& game, Pos listener, Pos origin, int loudness);

// Each monster in earshot attends to it on its next turn.
void alert_monsters(Game& game, Pos origin, int loudness);
void let_hero_hear(Game& game, Pos origin, int loudness, Noise::Kind kind);

// Both of those.
void make_noise(Game& game, Pos origin, int loudness, Noise::Kind kind);

}  // namespace rl
