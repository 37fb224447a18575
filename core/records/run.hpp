#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/fields.hpp"
#include "base/json.hpp"
#include "engine/state/game.hpp"
#include "modes/rulesets.hpp"
#include "protocol/run_list.hpp"
#include "protocol/terms_fields.hpp"

// What is stored of one run, and its JSON form.
namespace rl {

class FieldWriter;

// All but the game itself. For a finished run, this is its result.
struct RunRecord {
  RunSummary summary;
  std::string level_hash;  // Of its level file, if it has one.
  int rules = 0;  // The version under which its commands can be replayed, or 0 if there is none.
  int commands = 0;
  // So that a save's size does not grow with the run, the command log is sealed away in files of
  // its own as it fills, and only its tail is here.
  int sealed_logs = 0;
  std::string log_tail;
  std::vector<Message> last_words;
};

void fields(auto& field, Of<Message> auto& message) {
  field("text", message.text);
  field("tone", message.tone);
}

void fields(auto& field, Of<Rating> auto& rating) {
  field("house", rating.house);
  field("unseen", rating.unseen);
  field("bloodless", rating.bloodless);
  field("swept", rating.swept);
}

void fields(auto& field, Of<RunRecord> auto& record) {
  auto& summary = record.summary;
  field("id", summary.id);
  field("mode", summary.mode);
  field("ruleset", summary.ruleset);
  field("seed", summary.seed);
  field("title", summary.title);
  field("daily", summary.daily);
  field("wizard", summary.wizard);
  field("name", summary.name);
  field("when", summary.when);
  field("status", summary.status);
  field("cause", summary.cause);
  field("turn", summary.turn);
  field("depth", summary.depth);
  field("gold", summary.gold);
  field("score", summary.score);
  field.unless_default("terms", summary.terms);
  field.unless_default("ratings", summary.ratings);
  field("levelHash", record.level_hash);
  field("rules", record.rules);
  field("commands", record.commands);
  field("sealedLogs", record.sealed_logs);
  field("logTail", record.log_tail);
  field("lastWords", record.last_words);
}

struct Save {
  RunRecord record;
  Game game;
};

// Runs are looked up, and claimed, by this: "descent-42", or "heist-v1-42-debtor".
std::string key_of(const RunRecord& record);

// A run that was played on in two ways is stored twice, and each copy but one has a numbered id.
std::string branch_id(std::string_view first_id, int number);
std::string first_id_of(std::string_view id);

// Has the JSON form of a Save, without the cost of copying a game.
struct SaveToWrite {
  const RunRecord& record;
  const Game& game;
};

void fields(FieldWriter& field, const SaveToWrite& save);

// A snapshot that would not load must never take the place of one that does.
std::optional<Error> why_unsavable(const Game& game);

// Gives the run's level file. It is asked only for an adventure.
using LevelSource = std::function<Result<std::string>()>;

// Each refuses what could not have come from playing.
Result<RunRecord> record_from_json(const Json& json, const Rulesets& rulesets);
Result<Save> save_from_json(const Json& json, const Rulesets& rulesets, const LevelSource& level);

}  // namespace rl
