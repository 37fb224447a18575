#include "records/library.hpp"

#include <tuple>

#include "base/sort.hpp"
#include "records/run_files.hpp"
#include "records/settings.hpp"

namespace rl {
namespace {

void sort_newest_first(std::vector<RunSummary>& runs) {
  sort_stably(runs, [](const RunSummary& a, const RunSummary& b) {
    return std::tie(b.when, b.turn, a.id) < std::tie(a.when, a.turn, b.id);
  });
}

}  // namespace

Shelf shelf_in(Storage& storage) {
  Shelf shelf;
  for (const RunFiles& run : RunFiles::all_in(storage)) {
    if (run.save()) shelf.unfinished.push_back(run.save()->record.summary);
    if (run.result()) shelf.finished.push_back(run.result()->summary);
    shelf.troubles.insert(shelf.troubles.end(), run.troubles().begin(), run.troubles().end());
  }
  if (const Result<Settings> settings = read_settings(storage); !settings)
    shelf.troubles.push_back(settings.error().message);
  sort_newest_first(shelf.unfinished);
  sort_newest_first(shelf.finished);
  return shelf;
}

Result<Transcript> transcript_of(Storage& storage, std::string_view run_id) {
  const RunFiles run = RunFiles::of(storage, run_id);
  const RunRecord* record = run.result() ? &*run.result() : run.latest_record();
  if (record == nullptr) return Error{"That run is no longer stored."};
  Result<std::string> log = run.read_log(*record);
  if (!log) return log.error();
  Result<std::string> level = run.read_level(*record);
  if (!level) return level.error();
  return Transcript{record->summary, record->rules, std::move(*level), std::move(*log)};
}

}  // namespace rl
