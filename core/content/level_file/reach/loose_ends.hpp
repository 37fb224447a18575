#pragma once

#include <string_view>
#include <vector>

#include "content/level_file/reach/outline.hpp"

// What can be seen to be of no use without a search.
namespace rl::level_file::reach {

void check_levers(const Outline& outline, Mistakes& mistakes);

// Returns the names of those that it complains of.
std::vector<std::string_view> check_talks_are_started(const Outline& outline, Mistakes& mistakes);

}  // namespace rl::level_file::reach
