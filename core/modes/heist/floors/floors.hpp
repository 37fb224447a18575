#pragma once

#include <cstdint>
#include <string_view>

#include "engine/state/ruleset.hpp"

namespace rl::heist {

inline constexpr int kFloors = 3;

// Sections of an adventure, to be read with Heist's kinds.
std::string_view set_pieces_text();

Level build_floor(const Ruleset& rules, std::uint64_t seed, int depth);

}  // namespace rl::heist
