#pragma once

#include <optional>
#include <string>

#include "cli/streams.hpp"

namespace rl::native {

// Prints each problem of a level file as a compiler would, and fails if there is any.
Exit check_level(const std::string& path, const std::optional<std::string>& mode);

}  // namespace rl::native
