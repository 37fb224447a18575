#pragma once

#include <optional>
#include <vector>

#include "content/level_file/reach/survey.hpp"

namespace rl::level_file::reach {

// A fact that does not hold, and why it is wanted.
struct Link {
  Fact fact;
  Asker asker;              // The nearest that wants it, by itself or through the links before.
  int stage = 0;            // It is wanted by the end of this one.
  std::optional<Pos> cell;  // What is out of reach, or the barrier that is in the way.
};

// Each link is missing for want of the next.
struct Trail {
  std::vector<Link> links;
  // Set if the last is missing for want of this earlier one. If not, nothing leads to the last.
  std::optional<std::size_t> loops_to;
  Asker looper;  // What wants that earlier one.
};

// Follows a fact that does not hold back to its cause.
Trail trail_from(Survey& survey, Link first);

// Whether the file has anything that was meant to bring it about, by the end of that stage.
bool is_provided_for(const Survey& survey, const Fact& fact, int stage);

}  // namespace rl::level_file::reach
