#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "engine/state/ruleset.hpp"

namespace rl::level_file {

// A level of one of generated_names(), written out as a legend and a picture for an author to
// change.
Result<std::string> transcribed_level(std::string_view kind, std::uint64_t seed,
                                      const Ruleset& mode);

}  // namespace rl::level_file
