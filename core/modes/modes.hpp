#pragma once

#include <span>
#include <string_view>

#include "base/result.hpp"
#include "engine/mode.hpp"

namespace rl {

const Mode& descent_mode();
const Mode& hoard_mode();
const Mode& maze_mode();
const Mode& arena_mode();
const Mode& tutorial_mode();

// In the order of the title screen.
std::span<const Mode* const> all_modes();

Result<const Mode*> mode_named(std::string_view id);

}  // namespace rl
