#pragma once

#include <span>
#include <string_view>

#include "base/result.hpp"
#include "engine/state/ruleset.hpp"

namespace rl {

inline constexpr int kClassicVersion = 2;

const Ruleset& descent_mode();
const Ruleset& hoard_mode();
const Ruleset& maze_mode();
const Ruleset& arena_mode();
const Ruleset& tutorial_mode();

// In the order of the title screen.
std::span<const Ruleset* const> all_modes();

Result<const Ruleset*> mode_named(std::string_view id);

}  // namespace rl
