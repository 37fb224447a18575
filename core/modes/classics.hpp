#pragma once

#include "engine/state/ruleset.hpp"

// The five finished games. Their rules never change.
namespace rl {

inline constexpr int kClassicVersion = 2;

const Ruleset& descent_rules();
const Ruleset& hoard_rules();
const Ruleset& maze_rules();
const Ruleset& arena_rules();
const Ruleset& tutorial_rules();

}  // namespace rl
