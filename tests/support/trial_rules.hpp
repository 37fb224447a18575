#pragma once

#include "engine/state/ruleset.hpp"

// A mode that only the tests have, made as a new one would be: Descent, with more potions than
// there are looks, a wisp that fights the dungeon, and a count of the hero's waits.
namespace rl {

// Version 2 has three levels, all caverns, and is the daily game from 2027.
const Ruleset& trial_rules(int version);

}  // namespace rl
