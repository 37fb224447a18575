#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/geometry.hpp"

// Control sequences, each in its shortest spelling.
namespace rl::term {

inline constexpr std::string_view kCsi = "\x1b[";

// CSI, `count` and `action`. A count of 1 goes without saying.
void append_counted(std::string& out, int count, char action);

// The shortest way to move the cursor; `from` is none when its place is unknown. It never scrolls.
void append_motion(std::string& out, std::optional<Pos> from, Pos to);
int bytes_of_motion(std::optional<Pos> from, Pos to);

}  // namespace rl::term
