#pragma once

#include <cstdint>

#include "engine/state/level.hpp"

namespace rl {

inline constexpr int kDungeonDepth = 26;

// A level of the main dungeon, dug, lit and stocked.
Level dungeon_level(std::uint64_t seed, int depth);

}  // namespace rl
