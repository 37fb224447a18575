#pragma once

#include "engine/state/ruleset.hpp"

namespace rl::heist {

const Ruleset& heist_rules();

}  // namespace rl::heist
