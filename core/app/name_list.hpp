#pragma once

#include <string>

#include "app/modes.hpp"

namespace rl {

// Every word that an adventure may use, as `rushlight names` prints them: under headings, one to a
// line, in 80 columns.
std::string name_list(const Rulesets& rulesets = built_in_rulesets());

// The same, for the editor to complete words from.
std::string name_list_as_json(const Rulesets& rulesets = built_in_rulesets());

}  // namespace rl
