#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "records/run_files.hpp"

namespace rl {

// A run as it travels: under its first id, and with its whole command log in the record's tail.
struct RunCopy {
  RunRecord record;
  std::shared_ptr<const Game> game;  // Null if it has ended.
  std::string level;
  // With its log or level lost, a run can still be played on and scored, though not replayed.
  std::optional<Error> loss;
};

RunCopy copy_of(const RunFiles& files, RunRecord record, const Game* unfinished,
                const Result<std::string>& level);
std::vector<RunCopy> copies_in(const RunFiles& files);  // Of its result, its snapshot, or both.

// Of two copies of one run: whether `other` has nothing that `copy` lacks.
bool includes(const RunCopy& copy, const RunCopy& other);

}  // namespace rl
