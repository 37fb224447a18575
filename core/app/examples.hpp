#pragma once

#include <vector>

#include "protocol/example.hpp"

namespace rl {

// The files of examples/adventures, in order of their names. Each one's first comment is its blurb.
std::vector<Example> built_in_examples();

}  // namespace rl
