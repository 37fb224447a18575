#include "app/replay.hpp"

#include <algorithm>
#include <utility>

#include "app/pacer.hpp"
#include "app/session.hpp"
#include "base/text.hpp"
#include "engine/state/ruleset.hpp"
#include "engine/state/snapshot.hpp"
#include "modes/rulesets.hpp"
#include "records/command_log.hpp"
#include "term/painter.hpp"
#include "ui/ui.hpp"

namespace rl {
namespace {

constexpr Size kCastSize = {80, 24};

constexpr std::size_t kRoomForTheEnd = 200'000;  // Two whole frames, the title and the outcome.

// The events of a recording, as they are shot.
class CastWriter {
 public:
  // How much room they have taken, by whichever of the reader's limits is nearer.
  std::size_t room_used() const {
    return std::max(lines_.size(), events_ * (kLongestRecording / kMostEvents + 1));
  }

  void shoot(const Frame& frame, const Session& session) {
    mark_level(session.view());
    const int duration = pacer_.time_for(session);
    const std::string output = painter_.paint(frame);
    if (output.empty()) return;
    lines_ += output_line(time_, output);
    ++events_;
    time_ += duration;
  }

  // One beat of a page or a talk. Players shorten long pauses, so it is shot even if nothing
  // changes.
  void dwell_on(const Frame& frame, const PlayerView& view) {
    mark_level(view);
    lines_ += output_line(time_, painter_.paint(frame));
    ++events_;
    time_ += ui::kTimePerBeat;
  }

  // Other players write straight to a terminal, which should be left fit for its shell.
  const std::string& finish() {
    const std::string tidy_up = fmt::format("\x1b[m\x1b[{}H\x1b[?25h", kCastSize.height);
    return lines_ += output_line(time_ + Pacer::kLongestPause, tidy_up);
  }

 private:
  void mark_level(const PlayerView& view) {
    const std::optional<std::string> name = pacer_.name_of_new_level(view);
    if (!name) return;
    lines_ += marker_line(time_, *name);
    ++events_;
  }

  term::Painter painter_{ColorDepth::TrueColor};
  std::string lines_;
  std::size_t events_ = 0;
  std::int64_t time_ = 0;
  Pacer pacer_;
};

std::string title_of(const PlayerView& view, std::string_view player) {
  return fmt::format("Rushlight: {} in {}, seed {}", player, view.game_title(), view.seed);
}

}  // namespace

RunOutcome outcome_of(const Game& game) {
  return {.status = game.status,
          .cause = game.cause,
          .depth = game.depth,
          .turns = game.turn,
          .gold = game.hero.gold,
          .score = game.rules->score(game),
          .hash = hash_of(game)};
}

std::vector<std::string> false_claims_in(const RunOutcome& claimed, const RunOutcome& truth,
                                         Claim claim) {
  std::vector<std::string> claims;
  const auto compare = [&](std::string_view what, const auto& said, const auto& found) {
    if (said != found) claims.push_back(fmt::format("{} {}, not {}", what, said, found));
  };
  compare("status", id_of(claimed.status), id_of(truth.status));
  compare("turns", claimed.turns, truth.turns);
  compare("score", claimed.score, truth.score);
  if (claim == Claim::Score) return claims;
  compare("cause", '"' + claimed.cause + '"', '"' + truth.cause + '"');
  compare("depth", claimed.depth, truth.depth);
  compare("gold", claimed.gold, truth.gold);
  compare("hash", claimed.hash, truth.hash);
  return claims;
}

RecordedRun run_in(const Transcript& transcript) {
  const RunSummary& summary = transcript.summary;
  return {.mode = summary.mode,
          .seed = summary.seed,
          .wizard = summary.wizard,
          .terms = summary.terms.value_or(HeistTerms{}),
          .level = transcript.level,
          .rules = transcript.rules,
          .player = summary.name,
          .outcome = {.status = summary.status, .turns = summary.turn, .score = summary.score},
          .commands = transcript.log};
}

GameOptions options_for(const RecordedRun& run, const ModeInfo& rules) {
  GameOptions options{
      .mode = ruleset_name(rules), .seed = std::to_string(run.seed), .level_was_played = true};
  if (rules.features.heist || run.terms != HeistTerms{}) options.set_terms(run.terms);
  if (!run.level.empty()) options.level = run.level;
  return options;
}

Result<Rerun> rerun_of(const RecordedRun& run, const Rulesets& rulesets) {
  const Result<const Ruleset*> newest = rulesets.named(run.mode);
  if (!newest) return failure(newest.error());
  const Ruleset* rules = rulesets.find(run.mode, run.rules);
  if (rules == nullptr) {
    const std::string then =
        run.rules == 0 ? "more than one version" : fmt::format("version {}", run.rules);
    return failure(
        fmt::format("it was played under {} of the rules, and this Rushlight plays version {}",
                    then, (*newest)->info.version));
  }
  Result<std::vector<Command>> commands = commands_in(run.commands);
  if (!commands) return failure(commands.error());
  Result<Session> session = Session::start(options_for(run, rules->info), run.wizard, rulesets);
  if (!session) return failure(session.error());
  return Rerun{std::move(*session), std::move(*commands)};
}

Result<std::string> make_recording(const Transcript& transcript, const Rulesets& rulesets,
                                   std::size_t limit) {
  const RunSummary& summary = transcript.summary;
  ui::Ui screens({.modes = available_modes(rulesets),
                  .name = summary.name,
                  .reduced_motion = true,
                  .filming = true},
                 kCastSize);
  RecordedRun run = run_in(transcript);
  run.player = screens.player_name();
  Result<Rerun> rerun = rerun_of(run, rulesets);
  if (!rerun) return failure(rerun.error());
  Session& session = rerun->session;

  const std::size_t taken = header_line(kCastSize, "", run).size() + kRoomForTheEnd;
  if (taken > limit) return failure("its commands alone are too long for one");
  const std::uint64_t room = limit - taken;
  const std::uint64_t total = rerun->commands.size();
  std::uint64_t played = 0;

  CastWriter cast;
  // A quarter of the room is there from the start, and the rest is earned evenly.
  const auto has_room = [&] {
    return cast.room_used() <= room / 4 + room * 3 / 4 * played / std::max<std::uint64_t>(total, 1);
  };
  const auto film = [&] {
    for (; screens.is_being_read(); screens.pass_a_beat()) {
      if (has_room()) cast.dwell_on(screens.frame(), session.view());
    }
    if (has_room() || played == total) cast.shoot(screens.frame(), session);
  };
  screens.show_game(session.view(), session.events(), summary, run.level);
  film();
  for (const Command& command : rerun->commands) {
    session.play(command);
    screens.show_turn(session.events());
    ++played;
    film();
  }

  run.outcome = outcome_of(session.game());
  if (summary.status != Status::Playing &&
      (summary.status != run.outcome.status || summary.turn != run.outcome.turns)) {
    return failure("its stored commands do not lead to its stored result");
  }
  return header_line(kCastSize, title_of(session.view(), run.player), run) + cast.finish();
}

Result<Verdict> verify(const RecordedRun& run, const Rulesets& rulesets) {
  Result<Rerun> rerun = rerun_of(run, rulesets);
  if (!rerun) return failure(rerun.error());
  for (const Command& command : rerun->commands) rerun->session.play(command);
  const RunOutcome truth = outcome_of(rerun->session.game());
  return Verdict{truth, false_claims_in(run.outcome, truth, Claim::Outcome)};
}

}  // namespace rl
