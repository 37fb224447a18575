#pragma once

#include <algorithm>

// The arithmetic of a blow is no secret, so the rules and the screens share it.
namespace rl {

inline constexpr int kSneakMultiplier = 3;

// Never 0 or 20.
constexpr int chance_in_20(int skill, int evasion) {
  return std::clamp(skill + 10 - evasion, 1, 19);
}

}  // namespace rl
