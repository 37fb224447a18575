#include "protocol/shelf.hpp"

#include <algorithm>
#include <tuple>

namespace rl {

std::vector<RunSummary> score_table(const Shelf& shelf, std::string_view mode) {
  std::vector<RunSummary> table = shelf.finished;
  std::erase_if(table, [&](const RunSummary& run) {
    return run.mode != mode || run.wizard || !run.title.empty();
  });
  // In a tie, whoever got there first keeps the place.
  std::sort(table.begin(), table.end(), [](const RunSummary& a, const RunSummary& b) {
    return std::tie(b.score, b.depth, a.when, a.id) < std::tie(a.score, a.depth, b.when, b.id);
  });
  return table;
}

}  // namespace rl
