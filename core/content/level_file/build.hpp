#pragma once

#include "content/level_file/parse.hpp"
#include "engine/state/ruleset.hpp"
#include "engine/step.hpp"

// The second half of reading a level file: from what it says to a level under a mode's rules.
namespace rl::level_file {

// The dice decide only what the drawing leaves unsaid, such as a monster's HP.
Result<Level> build_level(const Drawing& drawing, const Ruleset& rules, Rng& rng);

// The level as a whole game, with a title and a goal.
Result<Scenario> build_scenario(const Drawing& drawing, const Ruleset& rules, std::uint64_t seed);

}  // namespace rl::level_file
