#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "records/archive.hpp"
#include "records/run.hpp"

namespace rl {

// The names of the files of every run that has any, or only of those whose id starts with `prefix`.
using NamesById = std::map<std::string, std::vector<std::string>>;
NamesById names_by_id(Storage& storage, std::string_view prefix = "");

// The files of one run, all named after its id:
//
//   ID.save0.json, ID.save1.json   the last two snapshots, written in turn
//   ID.log0.json, ID.log1.json...  the sealed parts of its command log
//   ID.level.json                  its level file, if it has one
//   ID.result0.json                how it ended
//
// A snapshot or result that will not load is never written over or removed: later ones take other
// numbers.
class RunFiles {
 public:
  // Reads what there is. `names` are those of its files that exist.
  RunFiles(Archive archive, std::string id, std::vector<std::string> names = {});

  static RunFiles of(Archive archive, std::string_view id);

  static std::vector<RunFiles> all_in(Archive archive, std::string_view prefix = "");

  const std::string& id() const { return id_; }
  const std::vector<std::string>& troubles() const { return troubles_; }

  // As they were when this was made. There is no save once the run has been scored.
  const std::optional<Save>& save() const { return save_; }
  const std::optional<RunRecord>& result() const { return result_; }
  const RunRecord* latest_record() const;

  Result<std::string> read_log(const RunRecord& record) const;
  Result<std::string> read_level(const RunRecord& record) const;  // Empty if it has none.

  std::optional<Error> write_level(std::string_view text);
  // Each first seals the record's log tail away, if that has grown long.
  std::optional<Error> write_save(RunRecord& record, const Game& game);
  std::optional<Error> write_result(RunRecord& record);

  // Each takes the log and the level with it, unless the other still needs them.
  void remove_save();
  void remove_result();

 private:
  std::string file_name(std::string_view part) const;
  std::string usable_name(std::string_view part, std::string_view to_keep) const;
  void load(Archive archive);
  void refuse(const std::string& name, const Error& cause);
  std::optional<Error> seal_long_log(RunRecord& record);
  void remove_snapshots();
  void remove_log_and_level();

  Storage* storage_;
  std::string id_;
  std::optional<Save> save_;
  std::optional<RunRecord> result_;
  std::string newest_save_;
  std::vector<std::string> names_;
  std::vector<std::string> sound_saves_;
  std::vector<std::string> sound_results_;
  std::vector<std::string> damaged_;
  std::vector<std::string> troubles_;
};

}  // namespace rl
