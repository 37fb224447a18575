#pragma once

#include <string>
#include <string_view>

#include "arguments.hpp"
#include "base/result.hpp"

namespace rl::web {

// The other end of src/core/workshop.ts.
Result<std::string> call_workshop(std::string_view name, Arguments& arguments);

}  // namespace rl::web
