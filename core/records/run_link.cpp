#include "records/run_link.hpp"

#include <cstdint>
#include <optional>
#include <utility>

#include "base/from_json.hpp"
#include "base/text.hpp"
#include "base/to_json.hpp"
#include "protocol/terms_fields.hpp"
#include "records/command_log.hpp"
#include "records/shorthand.hpp"

namespace rl {
namespace {

constexpr std::string_view kRunTextMark = "rushlight run ";
constexpr std::uint64_t kRunTextVersion = 1;
constexpr std::size_t kLongestLinkedWord = 200;

// Read first, since newer rules may have terms and commands that this release cannot read.
struct LinkedRules {
  std::string mode;
  int rules = 0;
};

void fields(auto& field, Of<LinkedRules> auto& linked) {
  field("mode", linked.mode);
  field("rules", linked.rules);
}

struct LinkedRun {
  RecordedRun run;
};

void fields(auto& field, Of<LinkedRun> auto& linked) {
  auto& run = linked.run;
  field("mode", run.mode);
  field("rules", run.rules);
  field("seed", run.seed);
  field.unless_default("terms", run.terms);
  field.unless_default("wizard", run.wizard);
  field("player", run.player);
  field("status", run.outcome.status);
  field("turns", run.outcome.turns);
  field("score", run.outcome.score);
  field.unless_default("level", run.level);
}

// None if no newline ends it.
std::optional<std::string_view> take_whole_line(std::string_view& text) {
  const std::size_t end = text.find('\n');
  if (end == std::string_view::npos) return std::nullopt;
  const std::string_view line = text.substr(0, end);
  text.remove_prefix(end + 1);
  return line;
}

Failure damaged_link(const Error& error) { return failure("it is damaged: " + error.message); }

std::optional<Error> why_not_under(const LinkedRules& linked, const Rulesets& rulesets) {
  if (rulesets.find(linked.mode, linked.rules) != nullptr) return std::nullopt;
  const Result<const Ruleset*> newest = rulesets.named(linked.mode);
  if (newest && linked.rules < (*newest)->info.version)
    return Error{"it was played under rules that this Rushlight no longer has"};
  return Error{"it was played under rules that need a newer version of Rushlight"};
}

}  // namespace

Result<std::string> run_text_of(const RecordedRun& run, const Rulesets& rulesets) {
  std::string text = fmt::format("{}{}\n{}\n{}", kRunTextMark, kRunTextVersion,
                                 to_json(LinkedRun{run}), shorthand_of(run.commands));
  if (const Result<RecordedRun> read = read_run_text(text, rulesets); !read)
    return failure(read.error());
  return text;
}

bool looks_like_run_text(std::string_view text) { return text.starts_with(kRunTextMark); }

Result<RecordedRun> read_run_text(std::string_view text, const Rulesets& rulesets) {
  if (text.size() > kLongestRunText)
    return failure(fmt::format("it is larger than {} MB", kLongestRunText >> 20));
  if (!looks_like_run_text(text)) return failure("it does not hold a run");
  text.remove_prefix(kRunTextMark.size());
  const std::uint64_t version = whole_number(take_whole_line(text).value_or("")).value_or(0);
  if (version > kRunTextVersion) return failure("it needs a newer version of Rushlight");
  if (version == 0) return damaged_link({"its first line has no version"});

  const std::optional<std::string_view> line = take_whole_line(text);
  if (!line) return failure("it is cut short");
  const Result<Json> header = Json::parse(*line);
  if (!header) return damaged_link(header.error());
  const Result<LinkedRules> rules = from_json<LinkedRules>(*header);
  if (!rules) return damaged_link(rules.error());
  if (const auto error = why_not_under(*rules, rulesets)) return failure(*error);
  Result<LinkedRun> linked = from_json<LinkedRun>(*header);
  if (!linked) return damaged_link(linked.error());

  Result<std::string> log = log_from_shorthand(text, kMostLinkedCommands);
  if (!log) return failure(log.error());
  if (const auto commands = commands_in(*log); !commands) return damaged_link(commands.error());
  linked->run.commands = std::move(*log);
  linked->run.player = printable(linked->run.player, kLongestLinkedWord);
  return std::move(linked->run);
}

}  // namespace rl
