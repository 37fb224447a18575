#pragma once

#include <cstdint>

#include "protocol/frame.hpp"

namespace rl::term {

// The entry of the 256-colour palette to show for `color`. Never one of the first 16, which every
// user sets differently.
std::uint8_t nearest_of_256(Color color);

}  // namespace rl::term
