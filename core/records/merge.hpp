#pragma once

#include <vector>

#include "records/archive.hpp"
#include "records/run_copy.hpp"

namespace rl {

struct Merged {
  int unfinished = 0;
  int finished = 0;
  int known = 0;  // These were here already.
};

// Of all the copies of a run, stored or incoming, keeps just those that no other includes. So the
// outcome is the same in any order, and however often it is done.
Result<Merged> merge_runs(Archive archive, std::vector<RunCopy> incoming);

}  // namespace rl
