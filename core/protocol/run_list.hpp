#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "protocol/view.hpp"

namespace rl {

// One run, finished or not, as the title screen and the score table list it.
struct RunSummary {
  std::string id;
  std::string mode;
  std::string ruleset;  // See ruleset_name().
  std::uint64_t seed = 0;
  std::string title;  // Of its level file, if it has one.
  std::string daily;  // The date, if it is a daily game.
  bool wizard = false;
  std::string name;
  std::string when;  // Last played, as "2026-12-25T10:00:00Z".
  Status status = Status::Playing;
  std::string cause;
  int turn = 0;
  int depth = 0;
  int gold = 0;
  int score = 0;
  std::optional<HeistTerms> terms;  // In a heist alone.
  std::vector<Rating> ratings;      // Of the floors that it has left.

  bool is_level_file() const { return !title.empty(); }

  bool operator==(const RunSummary&) const = default;
};

// All of a player's runs, each list with the newest first.
struct RunList {
  std::vector<RunSummary> unfinished;
  std::vector<RunSummary> finished;
  std::vector<std::string> troubles;  // One sentence for each file that would not load.
};

// "Debtor", or "Debtor, 2 vows". Empty unless it is a heist.
std::string terms_in_words(const RunSummary& run);

// The finished runs under one version of a mode, best first. Wizards and level files are not
// scored.
std::vector<RunSummary> score_table(const RunList& run_list, const ModeInfo& mode);

}  // namespace rl
