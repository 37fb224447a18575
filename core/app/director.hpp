#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "app/app.hpp"
#include "app/demo.hpp"
#include "app/keeper.hpp"
#include "app/theatre.hpp"
#include "ui/ui.hpp"

namespace rl {

// Carries out what the screens ask for: it stands between them, the game and the records.
class Director {
 public:
  Director(const AppOptions& options, Storage& storage, ui::Ui& screens);

  // A run that is open in another window is no error here: the player is told, on the title screen.
  std::optional<Error> open_game(const GameOptions& options, Keeper::Unseeded unseeded);
  void show_title();
  void carry_out(const ui::Request& request);
  std::string act(std::string_view command_json);

  [[gnu::noinline]] std::optional<Error> watch(std::string_view cast);
  void watch_file(std::string cast);  // Or tells the player why not.
  void extras_arrived();
  void press_in_theatre(Key key);
  Theatre* theatre() { return theatre_ ? &*theatre_ : nullptr; }

  void save();
  std::string export_data();
  void warn_of_storage(std::optional<std::string_view> reason);
  void refresh_shelf();
  void give_up_run();  // Without saving: another window has it now.

  void set_clock(std::int64_t unix_seconds) { keeper_.set_clock(unix_seconds); }
  const Session* session() const { return session_ ? &*session_ : nullptr; }
  bool exit_requested() const { return exit_requested_; }

  void collect_notices();
  std::vector<Notice> take_notices();
  std::vector<Errand> take_errands();

 private:
  void serve(const Command& command);
  void serve(const ui::NewGame& request);
  void serve(const ui::Resume& request);
  void serve(ui::LeaveGame request);
  void serve(ui::Exit request);
  void serve(ui::ExportData request);
  void serve(ui::PickFile request);
  void serve(const ui::Copy& request);
  void serve(const Setting& setting);
  void serve(const ui::SaveRecording& request);
  void serve(const ui::Watch& request);
  void serve(ui::WatchBot request);
  void serve(ui::DemoMove request);

  // Runs the job now, or when the host has fetched the extras, unless the player has moved on.
  // What lies behind it is marked noinline, so that web/wasm/extras.js can find it by name.
  void with_extras(std::function<void()> job);

  // Or tells the player why not.
  [[gnu::noinline]] std::optional<std::string> recording_of(std::string_view run_id);
  void begin(Session session);
  void finish_turn(bool was_over);
  void announce_messages();
  void announce_view(std::string_view kind);

  Storage& storage_;
  ui::Ui& ui_;
  Keeper keeper_;
  std::optional<Session> session_;
  std::optional<Demo> demo_;  // Never at the same time as a session.
  std::optional<Theatre> theatre_;
  std::function<void()> awaiting_extras_;
  bool has_extras_;
  bool can_exit_;
  bool only_watching_;  // Leaving the theatre is leaving the program.
  std::vector<Notice> notices_;
  std::vector<Errand> errands_;
  bool collecting_notices_ = false;
  bool write_failed_ = false;
  bool exit_requested_ = false;
};

}  // namespace rl
