#include "records/run.hpp"

#include "base/from_json.hpp"
#include "base/to_json.hpp"
#include "engine/state/snapshot.hpp"

namespace rl {

namespace {

constexpr std::size_t kLongestId = 100;
constexpr std::size_t kLongestText = 1000;
constexpr int kMostCommands = 100'000'000;

// Ids go into file names.
bool is_plain_word(std::string_view word) {
  return word.size() <= kLongestId &&
         word.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos;
}

}  // namespace

std::string key_of(const RunRecord& record) {
  const RunSummary& run = record.summary;
  return fmt::format("{}-{}{}{}{}", run.ruleset, run.seed, record.level_hash.empty() ? "" : "-",
                     record.level_hash, run.wizard ? "-wizard" : "");
}

void fields(FieldWriter& field, const SaveToWrite& save) {
  field("run", save.record);
  field("game", Snapshot{save.game});
}

Result<RunRecord> record_from_json(const Json& json) {
  Result<RunRecord> record = from_json<RunRecord>(json);
  if (!record) return record;
  RunSummary& run = record->summary;
  if (!is_plain_word(run.id) || !run.id.starts_with(key_of(*record) + "-"))
    return failure("its id does not fit its mode and seed");
  if (record->commands < 0 || record->commands > kMostCommands || record->sealed_logs < 0 ||
      record->sealed_logs > record->commands) {
    return failure("its count of commands is impossible");
  }
  for (std::string* text : {&run.mode, &run.title, &run.daily, &run.name, &run.when, &run.cause})
    *text = printable(*text, kLongestText);
  for (Message& message : record->last_words) message.text = printable(message.text, kLongestText);
  return record;
}

Result<Save> save_from_json(const Json& json, const Rulesets& rulesets) {
  const std::optional<Json> run = json.member("run");
  const std::optional<Json> snapshot = json.member("game");
  if (!run || !snapshot) return failure("it has no game in it");
  Result<RunRecord> record = record_from_json(*run);
  if (!record) return failure(record.error());
  const std::string& name = record->summary.ruleset;
  const Result<const Ruleset*> rules = rulesets.named(name);
  if (!rules || ruleset_name((*rules)->info) != name)
    return failure(fmt::format("its rules, \"{}\", are not in this Rushlight", name));
  Result<Game> game = game_from_snapshot(*snapshot, **rules);
  if (!game) return failure(game.error());
  const RunSummary& summary = record->summary;
  if (game->status != Status::Playing || game->seed != summary.seed ||
      game->wizard != summary.wizard) {
    return failure("its game is not the one on its label");
  }
  return Save{std::move(*record), std::move(*game)};
}

}  // namespace rl
