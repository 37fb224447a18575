#include "records/transfer.hpp"

#include <algorithm>
#include <tuple>

#include "base/from_json.hpp"
#include "base/to_json.hpp"
#include "records/formats.hpp"
#include "records/merge.hpp"
#include "records/run_files.hpp"
#include "records/settings.hpp"

namespace rl {

static void fields(FieldWriter& field, const RunCopy& run) {
  if (run.game) {
    field("save", SaveToWrite{run.record, *run.game});
  } else {
    field("result", run.record);
  }
  field("level", run.level);
}

namespace {

struct ExportData {
  StoredSettings settings;
  std::vector<RunCopy> runs;
};

void fields(FieldWriter& field, const ExportData& all) {
  field("settings", all.settings);
  field("runs", all.runs);
}

Result<RunCopy> run_copy_from_json(const Json& json, const Rulesets& rulesets) {
  const std::optional<Json> level = json.member("level");
  RunCopy copy{.level = std::string(level ? level->string().value_or("") : "")};
  if (const std::optional<Json> saved = json.member("save")) {
    Result<Save> save = save_from_json(*saved, rulesets, [&] { return copy.level; });
    if (!save) return failure(save.error());
    copy.record = std::move(save->record);
    copy.game = std::make_shared<Game>(std::move(save->game));
  } else {
    Result<RunRecord> record = record_from_json(json.member("result").value_or(json), rulesets);
    if (!record) return failure(record.error());
    if (record->summary.status == Status::Playing) return failure("it has not ended");
    copy.record = std::move(*record);
  }
  copy.record.summary.id = first_id_of(copy.record.summary.id);
  copy.record.sealed_logs = 0;
  return copy;
}

Result<ExportData> read_export(std::string_view text, const Rulesets& rulesets) {
  const Result<Json> data = unsealed(kExportFormat, text);
  if (!data) return failure(data.error());
  const std::optional<Json> runs = data->member("runs");
  const std::optional<std::vector<Json>> elements = runs ? runs->array() : std::nullopt;
  if (!elements) return failure("it has no list of runs");
  ExportData all;
  for (const Json& element : *elements) {
    Result<RunCopy> copy = run_copy_from_json(element, rulesets);
    if (!copy) return failure(fmt::format("run {}: {}", all.runs.size() + 1, copy.error().message));
    all.runs.push_back(std::move(*copy));
  }
  auto settings = from_json<StoredSettings>(data->member("settings").value_or(*data));
  if (!settings) return failure(settings.error());
  all.settings = std::move(*settings);
  return all;
}

}  // namespace

Result<Export> export_all(Archive archive, std::optional<RunCopy> unsaved) {
  Export made;
  ExportData all;
  if (unsaved) all.runs.push_back(std::move(*unsaved));
  for (const RunFiles& files : RunFiles::all_in(archive)) {
    made.omissions.insert(made.omissions.end(), files.troubles().begin(), files.troubles().end());
    for (RunCopy& copy : copies_in(files)) all.runs.push_back(std::move(copy));
  }
  for (const RunCopy& run : all.runs) {
    ++(run.game ? made.unfinished : made.finished);
    if (run.loss) made.omissions.push_back(run.loss->message);
  }
  // So that the same runs make the same file, in whatever order they came.
  std::ranges::stable_sort(all.runs, [](const RunCopy& a, const RunCopy& b) {
    return std::tie(a.record.summary.id, a.record.log_tail, a.record.summary.status) <
           std::tie(b.record.summary.id, b.record.log_tail, b.record.summary.status);
  });

  if (Result<StoredSettings> settings = settings_to_export(archive.storage)) {
    all.settings = std::move(*settings);
  } else {
    made.omissions.push_back(settings.error().message);
  }
  made.text = sealed(kExportFormat, json_of(all));
  if (const std::optional<Error> error = why_too_large(made.text.size()))
    return failure(error->message + ", so delete some runs from History first");
  return made;
}

Result<std::string> import_all(Archive archive, std::string_view text) {
  Result<ExportData> all = read_export(text, archive.rulesets);
  if (!all) return failure(all.error());
  const Result<Merged> merged = merge_runs(archive, std::move(all->runs));
  if (!merged) return failure(merged.error());
  std::string report = fmt::format("Imported {} and {}; {} already here.",
                                   counted(merged->unfinished, "unfinished run"),
                                   counted(merged->finished, "finished run"), merged->known);

  const Result<int> kept = merge_settings(archive.storage, all->settings);
  if (!kept) return report + " The settings were not imported: " + kept.error().message;
  if (*kept > 0) report += fmt::format(" Kept {} made here.", counted(*kept, "setting"));
  return report;
}

}  // namespace rl
