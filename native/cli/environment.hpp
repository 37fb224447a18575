#pragma once

#include <cstdint>
#include <string>

#include "platform/platform.hpp"
#include "protocol/frame.hpp"

// What the surroundings suggest where the command line is silent.
namespace rl::native {

ColorDepth detect_color_depth();
bool locale_is_utf8();
std::string user_name();  // Empty if unknown.
Result<Path> data_folder();
std::int64_t unix_seconds();
std::uint64_t fresh_entropy();

}  // namespace rl::native
