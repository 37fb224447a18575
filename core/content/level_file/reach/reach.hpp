#pragma once

#include "content/level_file/adventure.hpp"

namespace rl::level_file {

// Adds a mistake for each key, goal, level, talk or ending that no play could ever reach. It gives
// every doubt to the author, so a file that it passes may still be impossible. `adventure` must
// have been read from `document`.
void check_reach(const Adventure& adventure, const Document& document, Mistakes& mistakes);

}  // namespace rl::level_file
