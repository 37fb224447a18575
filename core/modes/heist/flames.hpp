#pragma once

#include "engine/state/game.hpp"

// The hero's rush, and the lamps.
namespace rl::heist {

inline constexpr int kWholeRush = 32;
inline constexpr int kFlareCost = kWholeRush / 4;
inline constexpr int kStubCost = 4;
inline constexpr int kFlareRadius = 3;

// Each flare takes some of it for the rest of the floor, or a lamp would make flares free.
int longest_rush(const Game& game);

// It burns while it is unveiled, and is renewed beside any flame.
void tend_rush(Game& game);
Cost toggle_veil(Game& game);

// Too bright for the Gloam to bear, or for anyone to sleep in if it is the hero's doing.
bool is_bright(const Game& game, Pos cell);
bool is_in_rushlight(const Game& game, Pos cell);

// One of the Gloam who waits at the edge of the rushlight makes the rush burn faster.
bool drinks_rushlight(const Game& game, const Monster& monster);

// What light does to those with a quirk for it.
bool is_stone(const Game& game, const Monster& monster);
bool is_cowering(const Game& game, const Monster& monster);
void melt(Game& game, Monster& monster);

void snuff(Game& game, Pos lamp);
Cost snuff_by_hand(Game& game, Pos lamp);  // Which renews the rush.
Cost light_lamp(Game& game, Pos lamp);

bool can_be_dazzled(const Monster& monster);
void dazzle(Game& game, Monster& monster, int turns);
bool would_be_stopped_by_flare(const Game& game, const Monster& monster);
Cost flare(Game& game);
Cost throw_stub(Game& game, Pos target);

}  // namespace rl::heist
