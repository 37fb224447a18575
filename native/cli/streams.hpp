#pragma once

#include <optional>
#include <string_view>

#include "base/result.hpp"

// Standard output, standard error and the exit status.
namespace rl::native {

enum class Exit { Success = 0, Failure = 1, Usage = 2 };

// Writes and flushes, leaving out any control but the ends of lines. If that fails, returns the
// status with which to leave.
std::optional<Exit> print(std::string_view text);

// Tells the user on standard error.
void warn(std::string_view message);

// Warns, and returns `status`.
Exit fail(Exit status, const Error& error);

// For an error that may have a line for each mistake in a file. Each is said of `subject`.
Exit fail_by_line(std::string_view subject, const Error& error);

}  // namespace rl::native
