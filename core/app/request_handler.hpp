#pragma once

#include <optional>
#include <vector>

#include "app/app.hpp"
#include "app/demo.hpp"
#include "app/playback.hpp"
#include "app/run_store.hpp"
#include "ui/ui.hpp"

namespace rl {

// Carries out what the screens ask for: it stands between them, the game and the records.
class RequestHandler {
 public:
  RequestHandler(const AppOptions& options, Storage& storage, ui::Ui& screens);

  // A run that is open in another window is no error here: the player is told, on the title screen.
  std::optional<Error> open_game(const GameOptions& options, RunStore::Unseeded unseeded);
  void show_title();
  void carry_out(const ui::Request& request);
  std::string act(std::string_view command_json);

  std::optional<Error> watch(std::string_view cast);
  void watch_file(std::string_view cast);  // Or tells the player why not.
  void press_in_playback(Key key);
  Playback* playback() { return playback_ ? &*playback_ : nullptr; }

  void save();
  std::string export_data();
  void warn_of_storage(std::optional<std::string_view> reason);
  void refresh_run_list();
  void give_up_run();  // Without saving: another window has it now.

  void set_clock(std::int64_t unix_seconds) { runs_.set_clock(unix_seconds); }
  const Session* session() const { return session_ ? &*session_ : nullptr; }
  bool exit_requested() const { return exit_requested_; }

  void collect_host_events();
  std::vector<HostEvent> take_host_events();
  std::vector<HostRequest> take_host_requests();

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

  // Or tells the player why not.
  std::optional<std::string> recording_of(std::string_view run_id);
  void begin(Session session);
  void finish_turn(bool was_over);
  void announce_messages();
  void announce_view(std::string_view kind);

  Storage& storage_;
  ui::Ui& ui_;
  RunStore runs_;
  std::optional<Session> session_;
  std::optional<Demo> demo_;  // Never at the same time as a session.
  std::optional<Playback> playback_;
  bool can_exit_;
  bool only_watching_;  // Leaving the theatre is leaving the program.
  std::vector<HostEvent> host_events_;
  std::vector<HostRequest> host_requests_;
  bool collecting_events_ = false;
  bool write_failed_ = false;
  bool exit_requested_ = false;
};

}  // namespace rl
