#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "app/app.hpp"
#include "app/autosave.hpp"
#include "app/demo.hpp"
#include "app/host_events.hpp"
#include "app/practice.hpp"
#include "app/run_store.hpp"
#include "app/viewing.hpp"
#include "ui/sound/ear.hpp"
#include "ui/ui.hpp"

namespace rl {

// Holds what is being played, which is a run, a demo or nothing, and keeps the screens showing it.
// Practice stands in front of these. Nothing that saves or scores, and no page, hears of it.
class GameController {
 public:
  GameController(const AppOptions& options, Archive archive, ui::Ui& screens);
  GameController(const GameController&) = delete;
  GameController& operator=(const GameController&) = delete;

  // A run that is open in another window is no error here: the player is told, on the title screen.
  std::optional<Error> open_game(const GameOptions& options, RunStore::Unseeded unseeded);
  void new_game(const ui::NewGame& request);
  void take_up_calling(const HeistTerms& terms);  // For the heist that is waiting for one.
  void play_example(const Example& example);
  void resume(std::string_view run_id);
  void show_title();
  void give_up_run();  // Without saving: another window has it now.
  void reopen_run();   // Without saving, as it now is in the store.

  // The game that a page asked for, and has just been given. The title screen leads back to it.
  void feature(const GameOptions& options);
  void play_feature(RunStore::Unseeded unseeded);

  // Starts a draft's new version, with the same seed. If an earlier one has been played, `carry`
  // makes the game to go on with out of that and the fresh one.
  using Carry = std::function<Session(const Session& before, const Session& fresh)>;
  void replace_draft(GameOptions options, const Carry& carry);
  bool is_draft() const { return is_draft_; }

  // These need a session().
  void play(const Command& command);
  std::string act(std::string_view command_json);

  // Second chances, in game_controller_practice.cpp.
  void try_again(bool further_back);
  void try_run_again(const Transcript& transcript);
  void take_over();
  void play_watched_seed();
  void leave_practice();

  void start_demo(const ModeInfo& mode);
  void play_demo_move();

  void set_clock(std::int64_t unix_seconds) { runs_.set_clock(unix_seconds); }
  const Session* session() const { return session_ ? &*session_ : nullptr; }
  bool has_run_to_resume() const;
  Autosave& autosave() { return autosave_; }
  HostEvents& events() { return events_; }
  Viewing& viewing() { return viewing_; }
  SoundCues take_cues();

 private:
  // `asks` is whether a new heist waits for the player to choose its terms.
  std::optional<Error> open(const GameOptions& options, RunStore::Unseeded unseeded, bool asks);
  void begin(Session session);
  void show_session();
  void begin_practice(Practice practice, bool is_from_watching);
  void show_practice();
  void put_practice_away();
  void finish_turn(bool was_over);
  void listen_to(const Session& session);

  ui::Ui& ui_;
  const Rulesets& rulesets_;
  bool is_draft_;
  bool has_sound_;
  RunStore runs_;
  GameOptions feature_;
  std::optional<std::string> hosts_calling_;  // With one, the player is never asked.
  // The session is a heist that has only stand-in terms, and is not on show. A script may play it.
  bool awaits_calling_ = false;
  std::optional<Session> session_;
  std::optional<Session> left_draft_;  // While the title screen is shown in its place.
  std::optional<Demo> demo_;           // Never at the same time as a session.
  std::optional<Practice> practice_;
  bool practice_is_from_watching_ = false;
  ui::Log log_before_practice_;
  Viewing viewing_;
  Autosave autosave_;
  HostEvents events_;
  ui::Ear ear_;
};

}  // namespace rl
