#pragma once

#include <optional>
#include <string_view>

#include "protocol/key.hpp"

namespace rl::term {

// The key that xterm, rxvt or the Linux console means by a whole CSI or SS3 sequence, given
// without its ESC: "[A", "OP", "[5;2~".
std::optional<Key> key_of_sequence(std::string_view sequence);

}  // namespace rl::term
