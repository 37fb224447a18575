#pragma once

#include <string>
#include <string_view>

// Stand-ins for a display that has only ASCII: one to a cluster, and '?' where none is like it.
namespace rl::ui {

char32_t ascii_for(char32_t letter);  // Not for kCovered.
std::string in_ascii(std::string_view text);

}  // namespace rl::ui
