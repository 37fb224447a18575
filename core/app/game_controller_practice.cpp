#include <utility>

#include "app/game_controller.hpp"
#include "base/text.hpp"
#include "engine/state/ruleset.hpp"

// The ways into practice and out of it.
namespace rl {

void GameController::try_again(bool further_back) {
  if (practice_) {
    further_back ? practice_->go_further_back() : practice_->try_again();
    return show_practice();
  }
  const OpenRun& run = *runs_.run();
  Result<std::string> log = run.log();
  if (!log) return ui_.inform(log.error().message);
  try_run_again({run.record().summary, run.record().rules, run.level(), std::move(*log)});
}

void GameController::try_run_again(const Transcript& transcript) {
  Result<Rerun> rerun = rerun_of(run_in(transcript), rulesets_);
  if (!rerun)
    return ui_.inform(fmt::format("That run cannot be tried again: {}.", rerun.error().message));
  const int length = static_cast<int>(rerun->commands.size());
  begin_practice({Reel(std::move(*rerun)), length, transcript.level}, false);
}

void GameController::take_over() {
  const Reenactment& watched = viewing_.run();
  begin_practice({watched.reel(), watched.commands_shown(), watched.run().level}, true);
}

void GameController::play_watched_seed() {
  const RecordedRun& run = viewing_.run().run();
  const GameOptions options = options_for(run, rulesets_.find(run.mode, run.rules)->info);
  if (auto error = open(options, RunStore::Unseeded::StartAfresh, false))
    return ui_.inform(error->message);
  if (session_ && session_->game().seed == run.seed &&
      session_->game().terms.vows != run.terms.vows) {
    ui_.inform(
        "This is your own unfinished run of that seed, under other vows. To take the same vows, "
        "finish or quit it first.");
  }
}

void GameController::begin_practice(Practice practice, bool is_from_watching) {
  if (!practice_) log_before_practice_ = ui_.log();
  practice_ = std::move(practice);
  practice_is_from_watching_ = is_from_watching;
  show_practice();
  demo_.reset();
}

void GameController::show_practice() {
  const PlayerView& view = practice_->session().view();
  ui_.show_practice(view, practice_->opening(), practice_->level(),
                    practice_->can_go_further_back());
  ear_.open(view);
}

void GameController::leave_practice() {
  put_practice_away();
  if (practice_is_from_watching_) viewing_.reopen();
}

void GameController::put_practice_away() {
  if (!session_ || awaits_calling_) return show_title();
  const OpenRun& run = *runs_.run();
  ui_.show_game(session_->view(), {Arrived{}}, run.record().summary, run.level());
  ui_.restore_log(std::move(log_before_practice_));
  ear_.open(session_->view());
  practice_.reset();
}

}  // namespace rl
