#include "records/run.hpp"

#include "base/from_json.hpp"
#include "base/to_json.hpp"
#include "content/level_file/adventure.hpp"
#include "content/level_file/limits.hpp"
#include "engine/state/invariants.hpp"
#include "engine/state/snapshot.hpp"

namespace rl {
namespace {

constexpr std::size_t kLongestId = 100;
constexpr std::size_t kLongestText = 1000;
constexpr int kMostCommands = 100'000'000;

constexpr char kBranchMark = 'x';  // Tags are hexadecimal.

// Ids go into file names.
bool id_fits(const RunRecord& record) {
  const std::string& id = record.summary.id;
  const std::string first_id = first_id_of(id);
  return first_id.size() <= kLongestId && first_id.starts_with(key_of(record) + "-") &&
         id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos;
}

// Empty if there is none.
std::string_view impossible_part_of(const RunRecord& record, const Ruleset& rules) {
  const RunSummary& run = record.summary;
  if (record.commands < 0 || record.commands > kMostCommands || record.sealed_logs < 0 ||
      record.sealed_logs > record.commands)
    return "count of commands";
  if (run.mode != rules.info.id) return "mode";
  if (record.rules < 0) return "version of the rules";
  const int deepest = record.level_hash.empty() ? rules.deepest : level_file::kMostLevels;
  if (run.depth < 1 || run.depth > deepest) return "depth";
  if (run.terms && (!rules.info.features.heist || !are_in_order(run.terms->vows)))
    return "calling or list of vows";
  if (std::ssize(run.ratings) > (run.terms ? deepest : 0)) return "list of ratings";
  if (run.turn < 0) return "turn";
  if (run.gold < 0) return "gold";
  // The first release let the riches of a level file overflow the score.
  if (run.score < 0 && record.level_hash.empty()) return "score";
  return {};
}

// An adventure's rules are in the text that is stored with the run, whatever has since become of
// its author's file.
Result<Game> game_of(const Json& snapshot, const Ruleset& mode, const LevelSource& level) {
  if (!is_of_an_adventure(snapshot)) return game_from_snapshot(snapshot, mode);
  const auto adventure = level().and_then(
      [&](const std::string& text) { return level_file::read_stored(text, mode); });
  if (!adventure) {
    const std::string& causes = adventure.error().message;
    return failure("its adventure cannot be read: " + causes.substr(0, causes.find('\n')));
  }
  Result<Game> game = game_from_snapshot(snapshot, (*adventure)->rules);
  if (game) game->own_rules = level_file::rules_of(*adventure);
  return game;
}

}  // namespace

std::string key_of(const RunRecord& record) {
  const RunSummary& run = record.summary;
  std::string key = fmt::format("{}-{}", run.ruleset, run.seed);
  if (!record.level_hash.empty()) key += "-" + record.level_hash;
  if (run.terms && run.terms->calling != Calling::Cutpurse)
    key += fmt::format("-{}", id_of(run.terms->calling));
  return run.wizard ? key + "-wizard" : key;
}

std::string branch_id(std::string_view first_id, int number) {
  return fmt::format("{}{}{}", first_id, kBranchMark, number);
}

std::string first_id_of(std::string_view id) {
  return std::string(id.substr(0, id.find(kBranchMark, id.rfind('-'))));
}

void fields(FieldWriter& field, const SaveToWrite& save) {
  field("run", save.record);
  field("game", Snapshot{save.game});
}

std::optional<Error> why_unsavable(const Game& game) {
  const std::optional<Error> fault = broken_invariant(game);
  if (!fault) return std::nullopt;
  return Error{fault->message + ", which is a fault in Rushlight"};
}

Result<RunRecord> record_from_json(const Json& json, const Rulesets& rulesets) {
  Result<RunRecord> record = from_json<RunRecord>(json);
  if (!record) return record;
  RunSummary& run = record->summary;
  if (!id_fits(*record)) return failure("its id does not fit its mode and seed");
  const Result<const Ruleset*> rules = rulesets.named(run.ruleset);
  if (!rules || ruleset_name((*rules)->info) != run.ruleset)
    return failure(fmt::format("its rules, \"{}\", are not in this Rushlight", run.ruleset));
  if (const std::string_view part = impossible_part_of(*record, **rules); !part.empty())
    return failure(fmt::format("its {} is impossible", part));
  for (std::string* text : {&run.title, &run.daily, &run.name, &run.when, &run.cause})
    *text = printable(*text, kLongestText);
  for (Message& message : record->last_words) message.text = printable(message.text, kLongestText);
  return record;
}

Result<Save> save_from_json(const Json& json, const Rulesets& rulesets, const LevelSource& level) {
  const std::optional<Json> run = json.member("run");
  const std::optional<Json> snapshot = json.member("game");
  if (!run || !snapshot) return failure("it has no game in it");
  Result<RunRecord> record = record_from_json(*run, rulesets);
  if (!record) return failure(record.error());
  const RunSummary& summary = record->summary;
  Result<Game> game = game_of(*snapshot, **rulesets.named(summary.ruleset), level);
  if (!game) return failure(game.error());
  if (game->status != Status::Playing || summary.status != Status::Playing ||
      game->seed != summary.seed || game->wizard != summary.wizard ||
      game->terms != summary.terms.value_or(HeistTerms{})) {
    return failure("its game is not the one on its label");
  }
  return Save{std::move(*record), std::move(*game)};
}

}  // namespace rl
