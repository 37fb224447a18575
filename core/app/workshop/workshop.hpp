#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "app/modes.hpp"
#include "base/result.hpp"

// What the browser's editor asks of the reader of adventures, so that it needs no parser of its
// own. web/src/core/workshop.ts has the types of the JSON.
namespace rl::workshop {

// Where everything is in a text, what is wrong with it, and what can be painted on the level at
// `depth`. `pictures` are the ids in the host's font.
std::string outline_of(std::string_view text, int depth, const std::vector<std::string>& pictures,
                       const Rulesets& rulesets = built_in_rulesets());

// The examples, and the kinds of level that can be generated.
std::string starting_points();

Result<std::string> generated_level(std::string_view kind, std::uint64_t seed);

// As UTF-8 with plain line endings, however it was saved.
Result<std::string> text_of_file(std::string_view bytes);

}  // namespace rl::workshop
