#pragma once

#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "protocol/mode_info.hpp"

// The rulesets, as hosts and screens know them.
namespace rl {

class Rulesets;
const Rulesets& built_in_rulesets();

// The newest version of each, in the order of the title screen. The first is the default.
std::vector<const ModeInfo*> available_modes(const Rulesets& rulesets = built_in_rulesets());

// Those and the earlier versions, each of which has a score table of its own.
std::vector<const ModeInfo*> every_ruleset(const Rulesets& rulesets = built_in_rulesets());

Result<const ModeInfo*> find_mode(std::string_view name);

}  // namespace rl
