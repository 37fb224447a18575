#pragma once

#include "content/level_file/reach/trail.hpp"
#include "content/level_file/syntax/mistakes.hpp"

namespace rl::level_file::reach {

// Puts the cause at the end of a trail into words, at the place where it can be mended.
Mistake mistake_at_end_of(const Trail& trail, const Survey& survey);

}  // namespace rl::level_file::reach
