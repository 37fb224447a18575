#pragma once

#include "content/level_file/sections/scribe.hpp"

namespace rl::level_file {

// A file of one level that uses nothing newer is played, saved and hashed as it was before there
// were adventures. This gives its goal, and nothing for any other file. The levels must be read.
std::optional<Goal> goal_as_lone_level(Scribe& scribe, const Document& document);

}  // namespace rl::level_file
