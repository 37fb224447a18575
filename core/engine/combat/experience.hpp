#pragma once

#include "engine/state/game.hpp"

namespace rl {

inline constexpr int kHighestLevel = 25;

// 0 for level 1, then 10, 20, 40...
constexpr int experience_for(int level) { return level <= 1 ? 0 : 10 << (level - 2); }

// Its reward, plus a sixth of its maximum HP.
void gain_experience_for(Game& game, const Monster& slain);

void gain_experience(Game& game, int amount);

// Every 12th turn a wounded hero regains from 1 HP up to their level.
void heal_with_time(Game& game);

}  // namespace rl
