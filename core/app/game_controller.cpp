#include "app/game_controller.hpp"

#include <utility>

#include "base/text.hpp"

namespace rl {

GameController::GameController(const AppOptions& options, Archive archive, ui::Ui& screens)
    : ui_(screens),
      runs_(archive, options.entropy, options.wizard),
      autosave_(archive, runs_, session_, screens) {
  runs_.set_clock(options.unix_seconds);
}

std::optional<Error> GameController::open_game(const GameOptions& options,
                                               RunStore::Unseeded unseeded) {
  autosave_.save();
  Result<Session> opened = runs_.open(options, unseeded);
  if (opened) {
    begin(std::move(*opened));
  } else if (opened.error().in_use) {
    if (runs_.run() == nullptr) show_title();
    ui_.inform(opened.error().message);
  } else {
    return opened.error();
  }
  return std::nullopt;
}

void GameController::show_title() {
  autosave_.save();
  runs_.close();
  autosave_.refresh_run_list();
  ui_.show_title();
  session_.reset();
  demo_.reset();
}

void GameController::begin(Session session) {
  session_ = std::move(session);
  const OpenRun& run = *runs_.run();
  ui_.show_game(session_->view(), session_->events(), run.record().summary);
  demo_.reset();
  events_.note_opening(*session_);
  if (run.troubles().empty()) return;
  const bool resumed = run.resumed_game() != nullptr;
  ui_.inform(
      fmt::format("{} It has been left as it is. {}", run.troubles().front(),
                  resumed ? "The run goes on from its other snapshot." : "This is a new game."));
}

void GameController::play(const Command& command) {
  const bool was_over = session_->view().ending.has_value();
  session_->play(command);
  finish_turn(was_over);
}

std::string GameController::act(std::string_view command_json) {
  autosave_.save();
  const bool was_over = session_->view().ending.has_value();
  const int played_before = session_->commands_played();
  std::string reply = session_->reply_to(command_json);
  if (session_->commands_played() != played_before) finish_turn(was_over);
  return reply;
}

void GameController::finish_turn(bool was_over) {
  const bool is_over = session_->view().ending.has_value();
  if (was_over && is_over) return;  // A script may go on sending commands, but the story is over.
  runs_.note(*session_);
  if (is_over) {
    autosave_
        .save();  // At once, so that a death cannot be undone by pulling the plug on seeing it.
    autosave_.refresh_run_list();
  }
  ui_.show_turn(session_->events());
  events_.note_turn(*session_);
}

void GameController::new_game(const ui::NewGame& request) {
  GameOptions options{
      .mode = ruleset_name(*request.mode), .seed = request.seed, .daily = request.daily};
  const OpenRun* run = runs_.run();
  if (run != nullptr && !run->level().empty() && session_->view().mode == request.mode)
    options.level = run->level();
  if (auto error = open_game(options, RunStore::Unseeded::StartAfresh)) ui_.inform(error->message);
}

void GameController::resume(std::string_view run_id) {
  Result<Session> resumed = runs_.resume(run_id);
  if (resumed) return begin(std::move(*resumed));
  show_title();
  ui_.inform(resumed.error().message);
}

void GameController::give_up_run() {
  if (!session_) return;
  runs_.close();
  show_title();
  ui_.inform(std::string(kOpenElsewhere));
}

void GameController::start_demo(const ModeInfo& mode) {
  Result<Demo> demo = Demo::start(mode, runs_.fresh_seed());
  if (!demo) return ui_.inform(demo.error().message);
  const Session& session = demo_.emplace(std::move(*demo)).session();
  ui_.show_demo(session.view(), session.events());
}

void GameController::play_demo_move() {
  demo_->play_a_move();
  ui_.show_demo_turn(demo_->session().events());
}

}  // namespace rl
