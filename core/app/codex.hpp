#pragma once

#include <vector>

#include "modes/rulesets.hpp"
#include "protocol/progress.hpp"

namespace rl {

// All that can be met in the newest Heist, section by section. Empty if there is no Heist.
std::vector<CodexEntry> codex_of(const Rulesets& rulesets);

}  // namespace rl
