#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/result.hpp"

// A command log in which the usual lines of JSON are each a letter, and a character for each of its
// blanks. Deflated, it is a quarter shorter than the log would be.
namespace rl {

std::string shorthand_of(std::string_view log);

// It stops at once on finding more than `most_commands`. Lines of JSON are passed on unread.
Result<std::string> log_from_shorthand(std::string_view shorthand, std::size_t most_commands);

}  // namespace rl
