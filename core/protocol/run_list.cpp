#include "protocol/run_list.hpp"

#include <algorithm>
#include <tuple>

#include "base/text.hpp"

namespace rl {

std::string terms_in_words(const RunSummary& run) {
  if (!run.terms) return "";
  const int vows = static_cast<int>(run.terms->vows.size());
  return std::string(kind_of(run.terms->calling).name) +
         (vows > 0 ? ", " + counted(vows, "vow") : "");
}

std::vector<RunSummary> score_table(const RunList& run_list, const ModeInfo& mode) {
  const std::string ruleset = ruleset_name(mode);
  std::vector<RunSummary> table = run_list.finished;
  std::erase_if(table, [&](const RunSummary& run) {
    return run.ruleset != ruleset || run.wizard || run.is_level_file();
  });
  // In a tie, whoever got there first keeps the place.
  std::ranges::stable_sort(table, [](const RunSummary& a, const RunSummary& b) {
    return std::tie(b.score, b.depth, a.when, a.id) < std::tie(a.score, a.depth, b.when, b.id);
  });
  return table;
}

}  // namespace rl
