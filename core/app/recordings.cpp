#include "app/recordings.hpp"

#include <utility>

#include "app/modes.hpp"
#include "app/replay.hpp"
#include "base/table.hpp"
#include "base/text.hpp"
#include "content/level_file/syntax/document.hpp"
#include "engine/state/game.hpp"
#include "records/command_log.hpp"

namespace rl {
namespace {

std::string report_on(const RecordedRun& run, const RunOutcome& outcome) {
  const std::pair<std::string_view, std::string> rows[] = {
      {"player", run.player},
      {"mode", run.mode + (run.level.empty() ? "" : ", on a level file")},
      {"seed", std::to_string(run.seed)},
      {"wizard", run.wizard ? "yes" : "no"},
      {"status", std::string(id_of(outcome.status))},
      {"cause", outcome.cause.empty() ? "none" : outcome.cause},
      {"depth", std::to_string(outcome.depth)},
      {"turns", std::to_string(outcome.turns)},
      {"gold", std::to_string(outcome.gold)},
      {"score", std::to_string(outcome.score)},
      {"hash", outcome.hash}};
  std::string report;
  for (const auto& [label, value] : rows) report += fmt::format("{}: {}\n", label, value);
  const Result<const ModeInfo*> mode = find_mode(run.mode);
  if (!mode || !(*mode)->features.heist) return report;
  std::string vows;
  for (const Vow vow : run.terms.vows) vows += fmt::format(" {}", id_of(vow));
  report += fmt::format("calling: {}\nvows:{}\n", id_of(run.terms.calling),
                        vows.empty() ? " none" : vows);
  return report;
}

}  // namespace

std::size_t longest_recording() { return kLongestRecording; }

std::optional<Error> why_unplayable(std::string_view cast) {
  const Result<Recording> recording = read_recording(cast);
  return recording ? std::nullopt : std::optional(recording.error());
}

Result<Verification> verify_cast(std::string_view cast) {
  const Result<Recording> recording = read_recording(cast);
  if (!recording) return failure(recording.error());
  const Result<RecordedRun>& run = recording->run;
  if (!run) return failure(run.error());
  Result<Verdict> verdict = verify(*run);
  if (!verdict) return failure(verdict.error());
  return Verification{.report = report_on(*run, verdict->outcome),
                      .false_claims = std::move(verdict->false_claims),
                      .cut_short = recording->cut_short};
}

Recorder::Recorder(const Session& session, const GameOptions& game, std::string player)
    : session_(session),
      level_(game.level ? level_file::unwrapped(*game.level) : ""),
      player_(std::move(player)) {}

void Recorder::note_last_command() { append_command(log_, session_.last_command()); }

Result<std::string> Recorder::cast() const {
  const PlayerView& view = session_.view();
  return make_recording({.summary = {.mode = std::string(view.mode->id),
                                     .seed = view.seed,
                                     .wizard = view.wizard,
                                     .name = player_,
                                     .terms = session_.game().terms},
                         .rules = view.mode->version,
                         .level = level_,
                         .log = log_});
}

}  // namespace rl
