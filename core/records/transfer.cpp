#include "records/transfer.hpp"

#include "base/from_json.hpp"
#include "base/to_json.hpp"
#include "records/formats.hpp"
#include "records/run_files.hpp"
#include "records/settings.hpp"

namespace rl {
namespace {

// One save or one result, with its whole command log in the record's tail.
struct ExportedRun {
  RunRecord record;
  std::optional<Game> game;
  std::string level;
};

void fields(FieldWriter& field, const ExportedRun& run) {
  if (run.game) {
    field("save", SaveToWrite{run.record, *run.game});
  } else {
    field("result", run.record);
  }
  field("level", run.level);
}

struct Export {
  Settings settings;
  std::vector<ExportedRun> runs;
};

void fields(FieldWriter& field, const Export& all) {
  field("settings", all.settings);
  field("runs", all.runs);
}

// With its log or level lost, a run can still be played on and scored, though not replayed.
ExportedRun exported_run_of(const RunFiles& run, RunRecord record, const Game* game,
                            const Result<std::string>& level) {
  const Result<std::string> log = run.read_log(record);
  if (log) record.log_tail = *log;
  if (!log || !level) record.rules = 0;
  record.sealed_logs = 0;
  return {std::move(record), game != nullptr ? std::optional(*game) : std::nullopt,
          level.value_or("")};
}

std::string export_with(Archive archive, std::vector<ExportedRun> runs) {
  for (const RunFiles& run : RunFiles::all_in(archive)) {
    const auto add = [&](const RunRecord& record, const Game* game) {
      runs.push_back(exported_run_of(run, record, game, run.read_level(record)));
    };
    if (run.result()) add(*run.result(), nullptr);
    if (run.save()) add(run.save()->record, &run.save()->game);
  }
  return sealed(kExportFormat, json_of(Export{read_settings(archive.storage).value_or(Settings{}),
                                              std::move(runs)}));
}

Result<ExportedRun> exported_run_from_json(const Json& json, const Rulesets& rulesets) {
  const std::optional<Json> level = json.member("level");
  ExportedRun exported{.level = std::string(level ? level->string().value_or("") : "")};
  if (const std::optional<Json> saved = json.member("save")) {
    Result<Save> save = save_from_json(*saved, rulesets);
    if (!save) return failure(save.error());
    exported.record = std::move(save->record);
    exported.game = std::move(save->game);
  } else {
    Result<RunRecord> record = record_from_json(json.member("result").value_or(json));
    if (!record) return failure(record.error());
    exported.record = std::move(*record);
  }
  exported.record.sealed_logs = 0;
  return exported;
}

Result<std::vector<ExportedRun>> exported_runs_in(const Json& data, const Rulesets& rulesets) {
  const std::optional<Json> runs = data.member("runs");
  if (!runs || !runs->array()) return failure("it has no list of runs");
  std::vector<ExportedRun> exported_runs;
  const std::vector<Json> elements = *runs->array();
  for (const Json& element : elements) {
    Result<ExportedRun> exported = exported_run_from_json(element, rulesets);
    if (!exported)
      return failure(fmt::format("run {}: {}", exported_runs.size() + 1, exported.error().message));
    exported_runs.push_back(std::move(*exported));
  }
  return exported_runs;
}

enum class MergeCase : std::uint8_t { New, AlreadyHere, FartherOn, Diverged };

MergeCase merge_case_of(const RunFiles& local, const RunRecord& incoming) {
  const RunRecord* record = local.latest_record();
  if (record == nullptr) return local.troubles().empty() ? MergeCase::New : MergeCase::Diverged;
  const Result<std::string> log = local.read_log(*record);
  if (!log)
    return record->commands == incoming.commands ? MergeCase::AlreadyHere : MergeCase::Diverged;
  if (log->starts_with(incoming.log_tail)) return MergeCase::AlreadyHere;
  return incoming.log_tail.starts_with(*log) ? MergeCase::FartherOn : MergeCase::Diverged;
}

std::optional<Error> store(RunFiles& files, ExportedRun& exported) {
  RunRecord& record = exported.record;
  // What has been sealed here already stays as it is, since the older snapshots count on it.
  if (const RunRecord* local = files.latest_record()) {
    record.sealed_logs = local->sealed_logs;
    record.log_tail.erase(0, files.read_log(*local)->size() - local->log_tail.size());
  }
  if (!exported.level.empty()) {
    if (auto error = files.write_level(exported.level)) return error;
  }
  return exported.game ? files.write_save(record, *exported.game) : files.write_result(record);
}

// Returns whether it was news.
Result<bool> merge(Archive archive, ExportedRun& exported) {
  RunRecord& record = exported.record;
  const std::string key = key_of(record);
  const bool claimed = archive.storage.claim(key);
  RunFiles files = RunFiles::of(archive, record.summary.id);
  MergeCase merge_case = merge_case_of(files, record);
  if (merge_case == MergeCase::Diverged || (merge_case == MergeCase::FartherOn && !claimed)) {
    // Named after its commands, so that importing it again finds it here.
    record.summary.id =
        fmt::format("{}-{}", key, hex_of(hash_of(record.summary.id + record.log_tail)));
    files = RunFiles::of(archive, record.summary.id);
    merge_case = merge_case_of(files, record);
  }
  const bool is_news = merge_case == MergeCase::New || merge_case == MergeCase::FartherOn;
  const std::optional<Error> error = is_news ? store(files, exported) : std::nullopt;
  if (claimed) archive.storage.release(key);
  if (error) return failure(*error);
  return is_news;
}

// What has been set here wins.
std::optional<Error> merge(Storage& storage, const Settings& incoming) {
  const Result<Settings> local = read_settings(storage);
  for (const Setting& setting : incoming) {
    if (!local || row_with_id(*local, setting.id) != nullptr) continue;
    if (auto error = write_setting(storage, setting)) return error;
  }
  return std::nullopt;
}

}  // namespace

std::string export_all(Archive archive) { return export_with(archive, {}); }

std::string export_all(Archive archive, const RunRecord& record, const Game& game,
                       std::string_view level) {
  const Game* unfinished = game.status == Status::Playing ? &game : nullptr;
  return export_with(archive, {exported_run_of(RunFiles(archive, record.summary.id), record,
                                               unfinished, std::string(level))});
}

Result<std::string> import_all(Archive archive, std::string_view text) {
  const Result<Json> data = unsealed(kExportFormat, text);
  if (!data) return failure(data.error());
  Result<std::vector<ExportedRun>> exported_runs = exported_runs_in(*data, archive.rulesets);
  if (!exported_runs) return failure(exported_runs.error());
  const Result<Settings> settings = from_json<Settings>(data->member("settings").value_or(*data));
  if (!settings) return failure(settings.error());

  int unfinished = 0;
  int finished = 0;
  for (ExportedRun& exported : *exported_runs) {
    const Result<bool> is_news = merge(archive, exported);
    if (!is_news) return failure(is_news.error());
    if (*is_news) ++(exported.game ? unfinished : finished);
  }
  if (auto error = merge(archive.storage, *settings)) return failure(*error);
  return fmt::format("Imported {} and {}; {} already here.", counted(unfinished, "unfinished run"),
                     counted(finished, "finished run"),
                     std::ssize(*exported_runs) - unfinished - finished);
}

}  // namespace rl
