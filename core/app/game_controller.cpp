#include "app/game_controller.hpp"

#include <utility>

#include "app/game_setup.hpp"
#include "base/text.hpp"

namespace rl {

GameController::GameController(const AppOptions& options, Archive archive, ui::Ui& screens)
    : ui_(screens),
      rulesets_(archive.rulesets),
      is_draft_(options.is_draft),
      has_sound_(options.has_sound),
      runs_(archive, options.entropy, options.wizard),
      hosts_calling_(options.game.calling),
      viewing_(screens, archive.rulesets),
      autosave_(archive, runs_, session_, screens),
      events_(screens) {
  runs_.set_seat(options.seat);
  runs_.set_clock(options.unix_seconds);
}

std::optional<Error> GameController::open_game(const GameOptions& options,
                                               RunStore::Unseeded unseeded) {
  return open(options, unseeded, !options.calling);
}

std::optional<Error> GameController::open(const GameOptions& options, RunStore::Unseeded unseeded,
                                          bool asks) {
  autosave_.save();
  Result<Session> opened = runs_.open(options, unseeded);
  if (opened && asks && opened->view().heist && !options.daily && !options.level &&
      runs_.run()->resumed_game() == nullptr) {
    ui_.ask_for_calling(options.calling ? std::optional(opened->game().terms) : std::nullopt);
    session_ = std::move(*opened);
    demo_.reset();
    practice_.reset();
    awaits_calling_ = true;
  } else if (opened) {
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
  if (is_draft_ && session_) left_draft_ = std::move(session_);
  session_.reset();
  demo_.reset();
  practice_.reset();
}

void GameController::begin(Session session) {
  session_ = std::move(session);
  show_session();
}

void GameController::show_session() {
  awaits_calling_ = false;
  const OpenRun& run = *runs_.run();
  ui_.show_game(session_->view(), session_->events(), run.record().summary, run.level(),
                runs_.earlier_messages());
  demo_.reset();
  practice_.reset();
  events_.note_opening(*session_);
  ear_.open(session_->view());
  if (run.troubles().empty()) return;
  const bool resumed = run.resumed_game() != nullptr;
  ui_.inform(
      fmt::format("{} It has been left as it is. {}", run.troubles().front(),
                  resumed ? "The run goes on from its other snapshot." : "This is a new game."));
}

void GameController::play(const Command& command) {
  if (practice_) {
    practice_->play(command);
    ui_.show_turn(practice_->session().events());
    return listen_to(practice_->session());
  }
  const bool was_over = session_->view().ending.has_value();
  session_->play(command);
  finish_turn(was_over);
}

std::string GameController::act(std::string_view command_json) {
  autosave_.save();
  if (awaits_calling_) show_session();
  const bool was_over = session_->view().ending.has_value();
  const int played_before = session_->commands_played();
  std::string reply = session_->reply_to(command_json);
  if (session_->commands_played() != played_before) finish_turn(was_over);
  return reply;
}

void GameController::finish_turn(bool was_over) {
  const bool is_over = session_->view().ending.has_value();
  if (was_over && is_over) return;  // A script may go on sending commands, but the story is over.
  if (practice_) put_practice_away();  // A script has played on in the real game.
  runs_.note(*session_);
  if (is_over) {
    // At once, so that a death cannot be undone by pulling the plug on seeing it.
    autosave_.save();
    autosave_.refresh_run_list();
  }
  ui_.show_turn(session_->events());
  events_.note_turn(*session_);
  listen_to(*session_);
}

void GameController::listen_to(const Session& session) {
  if (has_sound_) ear_.listen(session.view(), session.events());
}

SoundCues GameController::take_cues() {
  SoundCues cues = ear_.take();
  for (const SoundCue& cue : viewing_.take_cues()) cues.push_back(cue);
  return cues;
}

void GameController::feature(const GameOptions& options) {
  feature_ = options;
  hosts_calling_ = options.calling;
  const Result<GameSetup> setup = set_up(options, rulesets_);
  if (!setup && is_draft_)
    return ui_.set_feature(ui::Feature{&rulesets_.all().front()->info, "the draft", true});
  // A mode alone is on the title screen already.
  if (!setup || !(options.level || options.seed || options.daily)) return ui_.set_feature({});
  const ModeInfo& mode = setup->rules->info;
  std::string title;
  if (setup->adventure != nullptr) {
    const std::string_view given = setup->adventure->story.title;
    title = given == level_file::kUntitled ? "the level" : given;
  } else {
    title = options.seed ? fmt::format("{}, seed {}", mode.title, seed_from(*options.seed))
                         : fmt::format("{}, with today's seed", mode.title);
  }
  ui_.set_feature(ui::Feature{&mode, std::move(title), setup->adventure != nullptr});
}

void GameController::play_feature(RunStore::Unseeded unseeded) {
  if (auto error = open_game(feature_, unseeded)) ui_.inform(error->message);
}

void GameController::replace_draft(GameOptions options, const Carry& carry) {
  const std::optional<Session>& before = session_ ? session_ : left_draft_;
  if (before) {
    options.seed = std::to_string(before->game().seed);
    options.daily = false;
  }
  Result<Session> fresh = runs_.open(options, RunStore::Unseeded::StartAfresh);
  if (!fresh) return ui_.inform(fresh.error().message);
  begin(before ? carry(*before, *fresh) : std::move(*fresh));
}

void GameController::play_example(const Example& example) {
  const GameOptions options{.level = std::string(example.text)};
  if (auto error = open_game(options, RunStore::Unseeded::ResumeLatest)) ui_.inform(error->message);
}

void GameController::new_game(const ui::NewGame& request) {
  if (feature_.level) return play_feature(RunStore::Unseeded::StartAfresh);
  GameOptions options{
      .mode = ruleset_name(*request.mode), .seed = request.seed, .daily = request.daily};
  const OpenRun* run = runs_.run();
  // By name, since each level of an adventure has a ModeInfo of its own.
  if (run != nullptr && !run->level().empty() &&
      ruleset_name(*session_->view().mode) == options.mode) {
    options.level = run->level();
    options.level_was_played = true;
  }
  if (request.mode->features.heist && !request.daily) {
    options.calling = hosts_calling_;
    // To play again is to be offered the same terms.
    const bool is_again = session_ && session_->view().heist;
    if (is_again && !hosts_calling_) options.set_terms(session_->game().terms);
    if (request.terms) options.set_terms(*request.terms);
  }
  if (auto error = open(options, RunStore::Unseeded::StartAfresh, !hosts_calling_))
    ui_.inform(error->message);
}

void GameController::take_up_calling(const HeistTerms& terms) {
  const PlayerView& waiting = session_->view();
  GameOptions options{.mode = ruleset_name(*waiting.mode), .seed = std::to_string(waiting.seed)};
  options.set_terms(terms);
  if (auto error = open_game(options, RunStore::Unseeded::StartAfresh)) ui_.inform(error->message);
}

void GameController::resume(std::string_view run_id) {
  Result<Session> resumed = runs_.resume(run_id);
  if (resumed) return begin(std::move(*resumed));
  show_title();
  ui_.inform(resumed.error().message);
}

bool GameController::has_run_to_resume() const {
  if (!session_ || session_->view().ending || is_draft_) return false;
  return session_->commands_played() > 0 || runs_.run()->resumed_game() != nullptr;
}

void GameController::give_up_run() {
  if (!session_) return;
  runs_.close();
  show_title();
  ui_.inform(std::string(kOpenElsewhere));
}

void GameController::reopen_run() {
  if (!session_) return;
  const std::string run_id = runs_.run()->record().summary.id;
  runs_.close();
  resume(run_id);
}

void GameController::start_demo(const ModeInfo& mode) {
  Result<Demo> demo = Demo::start(mode, runs_.fresh_seed(), hosts_calling_);
  if (!demo) return ui_.inform(demo.error().message);
  const Session& session = demo_.emplace(std::move(*demo)).session();
  ui_.show_demo(session.view(), session.events());
  ear_.open(session.view());
}

void GameController::play_demo_move() {
  demo_->play_a_move();
  ui_.show_demo_turn(demo_->session().events());
  listen_to(demo_->session());
}

}  // namespace rl
