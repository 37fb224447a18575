#include "records/run_files.hpp"

#include <algorithm>

#include "base/from_json.hpp"
#include "base/to_json.hpp"
#include "records/formats.hpp"

namespace rl {
namespace {

constexpr std::size_t kLongestLogTail = 2000;

Result<std::string> read_text(Storage& storage, const Format& format, std::string_view name) {
  const Result<Json> data = read_sealed(storage, format, name);
  Result<std::string> text = data ? from_json<std::string>(*data) : failure(data.error());
  return text ? text : failure(unreadable(name, text.error()));
}

// A snapshot or a result whose envelope and label are sound.
struct RunFile {
  std::string name;
  Json data;
  RunRecord record;
};

Result<RunFile> read_run_file(Archive archive, const std::string& name, bool is_save,
                              std::string_view id) {
  const Result<Json> data =
      read_sealed(archive.storage, is_save ? kSaveFormat : kResultFormat, name);
  if (!data) return failure(data.error());
  const std::optional<Json> label = is_save ? data->member("run") : *data;
  if (!label) return failure("it has no game in it");
  Result<RunRecord> record = record_from_json(*label, archive.rulesets);
  if (!record) return failure(record.error());
  if (record->summary.id != id) return failure("it belongs to another run");
  if (!is_save && record->summary.status == Status::Playing) return failure("it has not ended");
  return RunFile{name, *data, std::move(*record)};
}

}  // namespace

NamesById names_by_id(Storage& storage, std::string_view prefix) {
  NamesById names;
  for (const std::string& name : storage.list()) {
    if (name.starts_with(prefix) && name.ends_with(".json"))
      names[name.substr(0, name.find('.'))].push_back(name);
  }
  return names;
}

RunFiles::RunFiles(Archive archive, std::string id, std::vector<std::string> names)
    : storage_(&archive.storage), id_(std::move(id)), names_(std::move(names)) {
  load(archive);
  // The result is written before the snapshots are removed, so a crash can leave both.
  if (save_ && result_ && result_->commands >= save_->record.commands) save_.reset();
}

std::vector<RunFiles> RunFiles::all_in(Archive archive, std::string_view prefix) {
  std::vector<RunFiles> runs;
  for (auto& [id, names] : names_by_id(archive.storage, prefix))
    runs.emplace_back(archive, id, std::move(names));
  return runs;
}

RunFiles RunFiles::of(Archive archive, std::string_view id) {
  std::vector<RunFiles> found = all_in(archive, fmt::format("{}.", id));
  return found.empty() ? RunFiles(archive, std::string(id)) : std::move(found.front());
}

void RunFiles::load(Archive archive) {
  std::vector<RunFile> saves;
  for (const std::string& name : names_) {
    const bool is_save = name.starts_with(id_ + ".save");
    if (!is_save && !name.starts_with(id_ + ".result")) continue;
    Result<RunFile> file = read_run_file(archive, name, is_save, id_);
    if (!file) {
      refuse(name, file.error());
    } else if (is_save) {
      saves.push_back(std::move(*file));
    } else {
      sound_results_.push_back(name);
      if (!result_ || result_->commands < file->record.commands) result_ = std::move(file->record);
    }
  }

  // A game is costly to build, so an older one is left unless the newer fails.
  std::ranges::stable_sort(saves, std::greater(),
                           [](const RunFile& file) { return file.record.commands; });
  for (const RunFile& file : saves) {
    if (!save_) {
      Result<Save> save =
          save_from_json(file.data, archive.rulesets, [&] { return read_level(file.record); });
      if (!save) {
        refuse(file.name, save.error());
        continue;
      }
      save_ = std::move(*save);
      newest_save_ = file.name;
    }
    sound_saves_.push_back(file.name);
  }
}

void RunFiles::refuse(const std::string& name, const Error& cause) {
  damaged_.push_back(name);
  troubles_.push_back(unreadable(name, cause).message);
}

const RunRecord* RunFiles::latest_record() const {
  if (save_) return &save_->record;
  return result_ ? &*result_ : nullptr;
}

Result<std::string> RunFiles::read_log(const RunRecord& record) const {
  std::string log;
  for (int part = 0; part < record.sealed_logs; ++part) {
    Result<std::string> text =
        read_text(*storage_, kCommandsFormat, file_name(fmt::format("log{}", part)));
    if (!text) return text;
    log += *text;
  }
  return log + record.log_tail;
}

Result<std::string> RunFiles::read_level(const RunRecord& record) const {
  if (record.level_hash.empty()) return std::string();
  return read_text(*storage_, kLevelFormat, file_name("level"));
}

std::optional<Error> RunFiles::write_level(std::string_view text) {
  return write_sealed(*storage_, kLevelFormat, file_name("level"), json_of(text));
}

std::optional<Error> RunFiles::write_save(RunRecord& record, const Game& game) {
  if (auto error = why_unsavable(game)) return error;
  if (auto error = seal_long_log(record)) return error;
  const std::string name = usable_name("save", newest_save_);
  if (auto error = write_sealed(*storage_, kSaveFormat, name, json_of(SaveToWrite{record, game})))
    return error;
  newest_save_ = name;
  if (std::ranges::count(sound_saves_, name) == 0) sound_saves_.push_back(name);
  return std::nullopt;
}

std::optional<Error> RunFiles::write_result(RunRecord& record) {
  if (auto error = seal_long_log(record)) return error;
  if (auto error =
          write_sealed(*storage_, kResultFormat, usable_name("result", ""), json_of(record)))
    return error;
  remove_snapshots();
  return std::nullopt;
}

void RunFiles::remove_save() {
  remove_snapshots();
  if (!result_) remove_log_and_level();
}

void RunFiles::remove_result() {
  // First, or a crash could bring the run back to life.
  if (!save_) remove_snapshots();
  for (const std::string& name : sound_results_) storage_->remove(name);
  if (!save_) remove_log_and_level();
}

void RunFiles::remove_snapshots() {
  for (const std::string& name : sound_saves_) storage_->remove(name);
  sound_saves_.clear();
}

// A file that will not load may yet be read by a newer release, which will want them.
void RunFiles::remove_log_and_level() {
  for (const std::string& name : names_) {
    if (damaged_.empty() && (name.starts_with(id_ + ".log") || name == file_name("level")))
      storage_->remove(name);
  }
}

std::optional<Error> RunFiles::seal_long_log(RunRecord& record) {
  if (record.log_tail.size() < kLongestLogTail) return std::nullopt;
  const std::string name = file_name(fmt::format("log{}", record.sealed_logs));
  if (auto error = write_sealed(*storage_, kCommandsFormat, name, json_of(record.log_tail)))
    return error;
  ++record.sealed_logs;
  record.log_tail.clear();
  return std::nullopt;
}

std::string RunFiles::file_name(std::string_view part) const {
  return fmt::format("{}.{}.json", id_, part);
}

std::string RunFiles::usable_name(std::string_view part, std::string_view to_keep) const {
  for (int number = 0;; ++number) {
    std::string name = file_name(fmt::format("{}{}", part, number));
    if (name != to_keep && std::ranges::count(damaged_, name) == 0) return name;
  }
}

}  // namespace rl
