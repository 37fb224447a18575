#include "app/replay.hpp"

#include <algorithm>
#include <utility>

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

// How long a frame stays, in milliseconds.
constexpr int kQuietPace = 90;
constexpr int kNewsPace = 350;
constexpr int kGravePace = 1500;
constexpr int kArrivalPace = 1000;

RunOutcome outcome_of(const Game& game) {
  return {.status = game.status,
          .cause = game.cause,
          .depth = game.depth,
          .turns = game.turn,
          .gold = game.hero.gold,
          .score = game.rules->score(game),
          .hash = hash_of(game)};
}

int pace_after(const Events& events, bool asked) {
  int pace = asked ? kGravePace : kQuietPace;
  for (const Event& event : events) {
    if (std::holds_alternative<Arrived>(event)) pace = std::max(pace, kArrivalPace);
    if (const auto* message = std::get_if<Message>(&event))
      pace = std::max(pace, message->tone == Tone::Grave ? kGravePace : kNewsPace);
  }
  return pace;
}

// The events of a recording, as they are shot.
class CastWriter {
 public:
  // How much room they have taken, by whichever of the reader's limits is nearer.
  std::size_t room_used() const {
    return std::max(lines_.size(), events_ * (kLongestRecording / kMostEvents + 1));
  }

  void shoot(const Frame& frame, const Session& session) {
    const PlayerView& view = session.view();
    const bool asked = !std::exchange(asking_, view.question.has_value()) && view.question;
    mark_level(view);
    const std::string output = painter_.paint(frame);
    // An adventure has a shot for every moment, by which a Reenactment finds its pages.
    if (output.empty() && !view.chapter) return;
    lines_ += output_line(time_, output);
    ++events_;
    // A command that was refused is not worth dwelling on.
    const bool refused = std::exchange(turn_, view.turn) == view.turn && !asked && !view.ending;
    time_ += refused ? kQuietPace : pace_after(session.events(), asked);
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
    return lines_ += output_line(time_ + kGravePace, tidy_up);
  }

 private:
  void mark_level(const PlayerView& view) {
    if (std::exchange(depth_, view.depth) == view.depth) return;
    const bool is_named = view.chapter && !view.chapter->name.empty();
    lines_ +=
        marker_line(time_, is_named ? view.chapter->name : fmt::format("Depth {}", view.depth));
    ++events_;
    turn_.reset();
  }

  term::Painter painter_{ColorDepth::TrueColor};
  std::string lines_;
  std::size_t events_ = 0;
  std::int64_t time_ = 0;
  std::optional<int> depth_;  // These are as of the last frame.
  std::optional<int> turn_;
  bool asking_ = false;
};

std::string title_of(const PlayerView& view, std::string_view player) {
  return fmt::format("Rushlight: {} in {}, seed {}", player, view.game_title(), view.seed);
}

std::vector<std::string> false_claims_in(const RunOutcome& claimed, const RunOutcome& truth) {
  std::vector<std::string> claims;
  const auto compare = [&](std::string_view what, const auto& said, const auto& found) {
    if (said != found) claims.push_back(fmt::format("{} {}, not {}", what, said, found));
  };
  compare("status", id_of(claimed.status), id_of(truth.status));
  compare("cause", '"' + claimed.cause + '"', '"' + truth.cause + '"');
  compare("depth", claimed.depth, truth.depth);
  compare("turns", claimed.turns, truth.turns);
  compare("gold", claimed.gold, truth.gold);
  compare("score", claimed.score, truth.score);
  compare("hash", claimed.hash, truth.hash);
  return claims;
}

}  // namespace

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
  GameOptions options{.mode = ruleset_name(rules->info), .seed = std::to_string(run.seed)};
  if (run.terms != HeistTerms{}) options.set_terms(run.terms);
  if (!run.level.empty()) options.level = run.level;
  options.level_was_played = true;
  Result<Session> session = Session::start(options, run.wizard, rulesets);
  if (!session) return failure(session.error());
  return Rerun{std::move(*session), std::move(*commands)};
}

Result<std::string> make_recording(const Transcript& transcript, const Rulesets& rulesets,
                                   std::size_t limit) {
  const RunSummary& summary = transcript.summary;
  ui::Ui screens({.modes = available_modes(rulesets), .name = summary.name, .filming = true},
                 kCastSize);
  RecordedRun run{.mode = summary.mode,
                  .seed = summary.seed,
                  .wizard = summary.wizard,
                  .terms = summary.terms.value_or(HeistTerms{}),
                  .level = transcript.level,
                  .rules = transcript.rules,
                  .player = screens.player_name(),
                  .commands = transcript.log};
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
  return Verdict{truth, false_claims_in(run.outcome, truth)};
}

}  // namespace rl
