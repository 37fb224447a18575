#include "records/transfer.hpp"

#include "base/from_json.hpp"
#include "base/to_json.hpp"
#include "records/formats.hpp"
#include "records/run_files.hpp"
#include "records/settings.hpp"

namespace rl {
namespace {

// One save or one result, with its whole command log in the record's tail.
struct Parcel {
  RunRecord record;
  std::optional<Game> game;
  std::string level;
};

// With its log or level lost, a run can still be played on and scored, though not replayed.
std::string parcel_json(const RunFiles& run, RunRecord record, const Game* game,
                        const Result<std::string>& level) {
  const Result<std::string> log = run.read_log(record);
  if (log) record.log_tail = *log;
  if (!log || !level) record.rules = 0;
  record.sealed_logs = 0;
  return formatted(R"({{"{}":{},"level":{}}})", game != nullptr ? "save" : "result",
                   game != nullptr ? to_json(record, *game) : to_json(record),
                   to_json(level ? *level : ""));
}

std::string export_with(Storage& storage, std::string runs) {
  for (const RunFiles& run : RunFiles::all_in(storage)) {
    const auto add = [&](const RunRecord& record, const Game* game) {
      runs += (runs.empty() ? "" : ",\n") + parcel_json(run, record, game, run.read_level(record));
    };
    if (run.result()) add(*run.result(), nullptr);
    if (run.save()) add(run.save()->record, &run.save()->game);
  }
  const Result<Settings> settings = read_settings(storage);
  return sealed(kExportFormat,
                formatted(R"({{"settings":{},"runs":[{}]}})",
                          settings_to_json(settings ? *settings : Settings{}), runs));
}

Result<Parcel> parcel_from_json(const Json& json) {
  const std::optional<Json> level = json.member("level");
  Parcel parcel{.level = std::string(level ? level->string().value_or("") : "")};
  if (const std::optional<Json> saved = json.member("save")) {
    Result<Save> save = save_from_json(*saved);
    if (!save) return save.error();
    parcel.record = std::move(save->record);
    parcel.game = std::move(save->game);
  } else {
    Result<RunRecord> record = record_from_json(json.member("result").value_or(json));
    if (!record) return record.error();
    parcel.record = std::move(*record);
  }
  parcel.record.sealed_logs = 0;
  return parcel;
}

Result<std::vector<Parcel>> parcels_in(const Json& data) {
  const std::optional<Json> runs = data.member("runs");
  if (!runs || !runs->array()) return Error{"it has no list of runs"};
  std::vector<Parcel> parcels;
  const std::vector<Json> elements = *runs->array();
  for (const Json& element : elements) {
    Result<Parcel> parcel = parcel_from_json(element);
    if (!parcel) return Error{formatted("run {}: {}", parcels.size() + 1, parcel.error().message)};
    parcels.push_back(std::move(*parcel));
  }
  return parcels;
}

enum class Kinship : std::uint8_t { New, AlreadyHere, FartherOn, Diverged };

Kinship kinship_of(const RunFiles& local, const RunRecord& incoming) {
  const RunRecord* record = local.latest_record();
  if (record == nullptr) return local.troubles().empty() ? Kinship::New : Kinship::Diverged;
  const Result<std::string> log = local.read_log(*record);
  if (!log) return record->commands == incoming.commands ? Kinship::AlreadyHere : Kinship::Diverged;
  if (log->starts_with(incoming.log_tail)) return Kinship::AlreadyHere;
  return incoming.log_tail.starts_with(*log) ? Kinship::FartherOn : Kinship::Diverged;
}

std::optional<Error> store(RunFiles& files, Parcel& parcel) {
  RunRecord& record = parcel.record;
  // What has been sealed here already stays as it is, since the older snapshots count on it.
  if (const RunRecord* local = files.latest_record()) {
    record.sealed_logs = local->sealed_logs;
    record.log_tail.erase(0, files.read_log(*local)->size() - local->log_tail.size());
  }
  if (!parcel.level.empty()) {
    if (auto error = files.write_level(parcel.level)) return error;
  }
  return parcel.game ? files.write_save(record, *parcel.game) : files.write_result(record);
}

// Returns whether it was news.
Result<bool> merge(Storage& storage, Parcel& parcel) {
  RunRecord& record = parcel.record;
  const std::string key = key_of(record);
  const bool claimed = storage.claim(key);
  RunFiles files = RunFiles::of(storage, record.summary.id);
  Kinship kinship = kinship_of(files, record);
  if (kinship == Kinship::Diverged || (kinship == Kinship::FartherOn && !claimed)) {
    // Named after its commands, so that importing it again finds it here.
    record.summary.id =
        formatted("{}-{}", key, hex_of(hash_of(record.summary.id + record.log_tail)));
    files = RunFiles::of(storage, record.summary.id);
    kinship = kinship_of(files, record);
  }
  const bool is_news = kinship == Kinship::New || kinship == Kinship::FartherOn;
  const std::optional<Error> error = is_news ? store(files, parcel) : std::nullopt;
  if (claimed) storage.release(key);
  if (error) return *error;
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

std::string export_all(Storage& storage) { return export_with(storage, ""); }

std::string export_all(Storage& storage, const RunRecord& record, const Game& game,
                       std::string_view level) {
  const Game* unfinished = game.status == Status::Playing ? &game : nullptr;
  return export_with(storage, parcel_json(RunFiles(storage, record.summary.id), record, unfinished,
                                          std::string(level)));
}

Result<std::string> import_all(Storage& storage, std::string_view text) {
  const Result<Json> data = unsealed(kExportFormat, text);
  if (!data) return data.error();
  Result<std::vector<Parcel>> parcels = parcels_in(*data);
  if (!parcels) return parcels.error();
  const Result<Settings> settings = settings_from_json(data->member("settings").value_or(*data));
  if (!settings) return settings.error();

  int unfinished = 0;
  int finished = 0;
  for (Parcel& parcel : *parcels) {
    const Result<bool> is_news = merge(storage, parcel);
    if (!is_news) return is_news.error();
    if (*is_news) ++(parcel.game ? unfinished : finished);
  }
  if (auto error = merge(storage, *settings)) return *error;
  return formatted("Imported {} and {}; {} already here.", counted(unfinished, "unfinished run"),
                   counted(finished, "finished run"), std::ssize(*parcels) - unfinished - finished);
}

}  // namespace rl
