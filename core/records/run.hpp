#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "engine/state/game.hpp"
#include "protocol/run_list.hpp"

// What is stored of one run, and its JSON form.
namespace rl {

// All but the game itself. For a finished run, this is its result.
struct RunRecord {
  RunSummary summary;
  std::string level_hash;  // Of its level file, if it has one.
  int rules = 0;           // The version that it was played under, or 0 if that changed on the way.
  int commands = 0;
  // So that a save's size does not grow with the run, the command log is sealed away in files of
  // its own as it fills, and only its tail is here.
  int sealed_logs = 0;
  std::string log_tail;
  std::vector<Message> last_words;
};

struct Save {
  RunRecord record;
  Game game;
};

// Runs are looked up, and claimed, by this: "descent-42".
std::string key_of(const RunRecord& record);

std::string to_json(const RunRecord& record);
std::string to_json(const RunRecord& record, const Game& game);

// Each refuses what could not have come from playing.
Result<RunRecord> record_from_json(const Json& json);
Result<Save> save_from_json(const Json& json);

}  // namespace rl
