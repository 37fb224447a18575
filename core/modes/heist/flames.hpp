#pragma once

#include "engine/state/game.hpp"

// The hero's rush, and the lamps.
namespace rl::heist {

inline constexpr int kWholeRush = 32;
inline constexpr int kFlareCost = kWholeRush / 4;
inline constexpr int kStubCost = 4;
inline constexpr int kFlareRadius = 3;

// Each flare takes a quarter of it for the rest of the floor, or a lamp would make flares free.
int longest_rush(const Game& game);

// It burns while it is unveiled, and is renewed beside any flame.
void tend_rush(Game& game);
Cost toggle_veil(Game& game);

// Too bright for the Gloam to bear, or for anyone to sleep in if it is the hero's doing.
bool is_bright(const Game& game, Pos cell);
bool is_in_rushlight(const Game& game, Pos cell);

// One of the Gloam who waits at the edge of the rushlight makes the rush burn faster.
bool drinks_rushlight(const Game& game, const Monster& monster);

void snuff(Game& game, Pos lamp);
Cost light_lamp(Game& game, Pos lamp);
bool would_be_dazzled(const Game& game, const Monster& monster);
Cost flare(Game& game);
Cost throw_stub(Game& game, Pos target);

}  // namespace rl::heist
