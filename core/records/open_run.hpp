#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "protocol/command.hpp"
#include "records/run_files.hpp"

namespace rl {

inline constexpr std::string_view kOpenElsewhere =
    "That run is open in another window. Close it there to play it here.";

// The run being played: it holds the claim on it, follows each command and writes it down.
class OpenRun {
 public:
  // Resumes the run with this id. If there is none, it resumes the newest unfinished run with the
  // same mode, seed, level and calling as `wanted`, or failing that begins one with this id.
  static Result<std::unique_ptr<OpenRun>> open(Archive archive, RunRecord wanted,
                                               std::string level);
  OpenRun(const OpenRun&) = delete;
  OpenRun& operator=(const OpenRun&) = delete;
  ~OpenRun();

  const RunRecord& record() const { return record_; }
  const std::string& level() const { return level_; }
  const Game* resumed_game() const;  // Null if the run is new.
  const std::vector<std::string>& troubles() const { return troubles_; }

  Result<std::string> log() const { return files_.read_log(record_); }  // Written down or not.

  void note(const Command& command, const Events& events);
  void rate(std::vector<Rating> ratings) { record_.summary.ratings = std::move(ratings); }

  // Writes a snapshot, or the result if the game is over. Does nothing if nothing has happened.
  std::optional<Error> write(const Game& game, std::string_view player, std::string when);

 private:
  OpenRun(Archive archive, RunFiles files, RunRecord record);

  Storage& storage_;
  RunFiles files_;
  RunRecord record_;
  std::string level_;
  std::vector<std::string> troubles_;
  bool level_unwritten_ = false;
  bool unwritten_ = false;
};

}  // namespace rl
