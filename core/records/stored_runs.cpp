#include "records/stored_runs.hpp"

#include <algorithm>
#include <tuple>

#include "records/run_files.hpp"
#include "records/settings.hpp"

namespace rl {
namespace {

void sort_newest_first(std::vector<RunSummary>& runs) {
  std::ranges::stable_sort(runs, [](const RunSummary& a, const RunSummary& b) {
    return std::tie(b.when, b.turn, a.id) < std::tie(a.when, a.turn, b.id);
  });
}

}  // namespace

RunList run_list_in(Archive archive) {
  RunList run_list;
  for (const RunFiles& run : RunFiles::all_in(archive)) {
    if (run.save()) run_list.unfinished.push_back(run.save()->record.summary);
    if (run.result()) run_list.finished.push_back(run.result()->summary);
    run_list.troubles.insert(run_list.troubles.end(), run.troubles().begin(), run.troubles().end());
  }
  if (const Result<Settings> settings = read_settings(archive.storage); !settings)
    run_list.troubles.push_back(settings.error().message);
  sort_newest_first(run_list.unfinished);
  sort_newest_first(run_list.finished);
  return run_list;
}

std::optional<Error> delete_run(Archive archive, std::string_view run_id) {
  if (RunFiles run = RunFiles::of(archive, run_id); run.result()) run.remove_result();
  if (!RunFiles::of(archive, run_id).result()) return std::nullopt;
  return Error{"That run could not be deleted. The data folder may be read-only."};
}

Result<Transcript> transcript_of(Archive archive, std::string_view run_id) {
  const RunFiles run = RunFiles::of(archive, run_id);
  const RunRecord* record = run.result() ? &*run.result() : run.latest_record();
  if (record == nullptr) return failure("That run is no longer stored.");
  Result<std::string> log = run.read_log(*record);
  if (!log) return failure(log.error());
  Result<std::string> level = run.read_level(*record);
  if (!level) return failure(level.error());
  return Transcript{record->summary, record->rules, std::move(*level), std::move(*log)};
}

}  // namespace rl
