#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/modes.hpp"
#include "base/result.hpp"

// What someone who is writing an adventure asks of the game.
namespace rl {

struct Problem {
  int line = 1;
  int column = 1;
  std::string cause;  // One line.
};

// All that is wrong with a file, in the order written. A mode that is given overrides the file's,
// and the only error is that there is no such mode.
Result<std::vector<Problem>> problems_in(std::string_view bytes,
                                         const std::optional<std::string>& mode,
                                         const Rulesets& rulesets = built_in_rulesets());

}  // namespace rl
