#include "records/run_files.hpp"

#include <algorithm>
#include <map>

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

}  // namespace

RunFiles::RunFiles(Storage& storage, std::string id, const std::vector<std::string>& names)
    : storage_(&storage), id_(std::move(id)) {
  for (const std::string& name : names) load(name);
  // The result is written before the snapshots are removed, so a crash can leave both.
  if (save_ && result_ && result_->commands >= save_->record.commands) save_.reset();
}

std::vector<RunFiles> RunFiles::all_in(Storage& storage, std::string_view prefix) {
  std::map<std::string, std::vector<std::string>> names_by_id;
  for (const std::string& name : storage.list()) {
    if (name.starts_with(prefix) && name.ends_with(".json"))
      names_by_id[name.substr(0, name.find('.'))].push_back(name);
  }
  std::vector<RunFiles> runs;
  for (const auto& named : names_by_id) runs.emplace_back(storage, named.first, named.second);
  return runs;
}

RunFiles RunFiles::of(Storage& storage, std::string_view id) {
  std::vector<RunFiles> found = all_in(storage, fmt::format("{}.", id));
  return found.empty() ? RunFiles(storage, std::string(id)) : std::move(found.front());
}

void RunFiles::load(const std::string& name) {
  const bool is_save = name.starts_with(id_ + ".save");
  if (!is_save && !name.starts_with(id_ + ".result")) return;
  const auto complain = [&](const Error& cause) {
    damaged_.push_back(name);
    troubles_.push_back(unreadable(name, cause).message);
  };
  const Result<Json> data = read_sealed(*storage_, is_save ? kSaveFormat : kResultFormat, name);
  if (!data) return complain(data.error());

  if (is_save) {
    Result<Save> save = save_from_json(*data);
    if (!save) return complain(save.error());
    if (save->record.summary.id != id_) return complain({"it belongs to another run"});
    sound_saves_.push_back(name);
    if (save_ && save_->record.commands >= save->record.commands) return;
    save_ = std::move(*save);
    newest_save_ = name;
  } else {
    Result<RunRecord> record = record_from_json(*data);
    if (!record) return complain(record.error());
    if (record->summary.id != id_) return complain({"it belongs to another run"});
    if (!result_ || result_->commands < record->commands) result_ = std::move(*record);
  }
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
  return storage_->write(file_name("level"), sealed(kLevelFormat, json_of(text)));
}

std::optional<Error> RunFiles::write_save(RunRecord& record, const Game& game) {
  if (auto error = seal_long_log(record)) return error;
  const std::string name = usable_name("save", newest_save_);
  if (auto error = storage_->write(name, sealed(kSaveFormat, json_of(SaveToWrite{record, game}))))
    return error;
  newest_save_ = name;
  if (std::ranges::count(sound_saves_, name) == 0) sound_saves_.push_back(name);
  return std::nullopt;
}

std::optional<Error> RunFiles::write_result(RunRecord& record) {
  if (auto error = seal_long_log(record)) return error;
  if (auto error =
          storage_->write(usable_name("result", ""), sealed(kResultFormat, json_of(record))))
    return error;
  for (const std::string& name : sound_saves_) storage_->remove(name);
  sound_saves_.clear();
  return std::nullopt;
}

std::optional<Error> RunFiles::seal_long_log(RunRecord& record) {
  if (record.log_tail.size() < kLongestLogTail) return std::nullopt;
  const std::string name = file_name(fmt::format("log{}", record.sealed_logs));
  if (auto error = storage_->write(name, sealed(kCommandsFormat, json_of(record.log_tail))))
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
