#include "records/run_copy.hpp"

#include <tuple>
#include <utility>

#include "records/command_log.hpp"

namespace rl {
namespace {

// A copy that has lost its log has only the end of it.
bool at_the_same_point(const RunRecord& a, const RunRecord& b) {
  if (a.commands != b.commands || a.summary.status != b.summary.status ||
      a.summary.turn != b.summary.turn)
    return false;
  if (a.log_tail == b.log_tail) return true;
  return a.summary.when == b.summary.when &&
         (a.log_tail.ends_with(b.log_tail) || b.log_tail.ends_with(a.log_tail));
}

bool goes_on_from(const RunRecord& later, const RunRecord& earlier) {
  if (earlier.summary.status != Status::Playing || !later.log_tail.starts_with(earlier.log_tail))
    return false;
  const auto more = commands_in(std::string_view(later.log_tail).substr(earlier.log_tail.size()));
  return more && !more->empty() && std::ssize(*more) == later.commands - earlier.commands;
}

}  // namespace

RunCopy copy_of(const RunFiles& files, RunRecord record, const Game* unfinished,
                const Result<std::string>& level) {
  RunCopy copy{.level = level.value_or("")};
  if (unfinished != nullptr) copy.game = std::make_shared<Game>(*unfinished);
  if (!level) copy.loss = level.error();
  if (Result<std::string> log = files.read_log(record)) {
    record.log_tail = std::move(*log);
  } else {
    copy.loss = log.error();
  }
  if (copy.loss) record.rules = 0;
  record.sealed_logs = 0;
  record.summary.id = first_id_of(record.summary.id);
  copy.record = std::move(record);
  return copy;
}

std::vector<RunCopy> copies_in(const RunFiles& files) {
  std::vector<RunCopy> copies;
  if (const auto& result = files.result())
    copies.push_back(copy_of(files, *result, nullptr, files.read_level(*result)));
  if (const auto& save = files.save())
    copies.push_back(copy_of(files, save->record, &save->game, files.read_level(save->record)));
  return copies;
}

bool includes(const RunCopy& copy, const RunCopy& other) {
  if (!at_the_same_point(copy.record, other.record)) return goes_on_from(copy.record, other.record);
  // The more whole of the two stands for both, or else whichever got there first.
  const auto wholeness = [](const RunCopy& run) {
    return std::tuple(run.record.log_tail.size(), run.level.size(), run.record.rules);
  };
  if (wholeness(copy) != wholeness(other)) return wholeness(copy) > wholeness(other);
  const RunSummary& ours = copy.record.summary;
  const RunSummary& theirs = other.record.summary;
  return std::tie(ours.when, ours.name) <= std::tie(theirs.when, theirs.name);
}

}  // namespace rl
