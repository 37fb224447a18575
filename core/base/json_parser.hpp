#pragma once

#include <string_view>

#include "base/json.hpp"

namespace rl {

// Reads JSON as RFC 8259 defines it. The tests compare it with nlohmann/json, which would add a
// tenth to the download.
Result<JsonNode> parse_json(std::string_view text);

}  // namespace rl
