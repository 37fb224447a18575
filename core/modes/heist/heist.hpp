#pragma once

#include "content/level_file/adventure.hpp"
#include "engine/state/ruleset.hpp"

namespace rl::heist {

const Ruleset& heist_rules();

// The text that Heist's kinds and set pieces were read from, as an adventure.
const level_file::Adventure& heist_content();

}  // namespace rl::heist
