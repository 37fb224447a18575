#pragma once

#include <optional>
#include <vector>

#include "app/app.hpp"
#include "app/game_controller.hpp"
#include "app/settings_keeper.hpp"
#include "ui/ui.hpp"

namespace rl {

// Gives the screens keys and time, and carries out what they ask for in return.
class RequestHandler {
 public:
  RequestHandler(GameController& game, SettingsKeeper& settings, Archive archive, ui::Ui& screens)
      : game_(game), settings_(settings), archive_(archive), ui_(screens) {}

  void press(Key key, bool held);
  void pass_time(Millis now);
  void carry_out(const ui::Request& request);

  bool exit_requested() const { return exit_requested_; }
  std::vector<HostRequest> take_host_requests();

 private:
  void serve(const Command& command) { game_.play(command); }
  void serve(const ui::NewGame& request) { game_.new_game(request); }
  void serve(const ui::TakeUpCalling& request);
  void serve(ui::ForgetHints /*request*/) { game_.autosave().progress().forget_hints(); }
  void serve(ui::PlayFeature /*request*/) { game_.play_feature(RunStore::Unseeded::ResumeLatest); }
  void serve(const ui::PlayExample& request) { game_.play_example(request.example); }
  void serve(const ui::SaveExample& request);
  void serve(const ui::Resume& request) { game_.resume(request.run_id); }
  void serve(ui::LeaveGame /*request*/) { game_.show_title(); }
  void serve(ui::WatchBot request) { game_.start_demo(*request.mode); }
  void serve(ui::DemoMove /*request*/) { game_.play_demo_move(); }
  void serve(ui::Exit request);
  void serve(ui::ExportData request);
  void serve(ui::OpenWorkshop request);
  void serve(ui::PickFile request);
  void serve(const ui::Copy& request);
  void serve(const Setting& setting) { settings_.store(setting); }
  void serve(const ui::DeleteRun& request);
  void serve(const ui::SaveRecording& request);
  void serve(const ui::Watch& request);
  void serve(const ui::CopyRunLink& request);
  void serve(ui::TakeOver /*request*/) { game_.take_over(); }
  void serve(ui::PlayWatchedSeed /*request*/) { game_.play_watched_seed(); }
  void serve(ui::TryAgain request) { game_.try_again(request.further_back); }
  void serve(const ui::TryRunAgain& request);
  void serve(ui::LeavePractice /*request*/) { game_.leave_practice(); }

  // Or tells the player why not.
  std::optional<Transcript> transcript_for(std::string_view run_id);

  GameController& game_;
  SettingsKeeper& settings_;
  Archive archive_;
  ui::Ui& ui_;
  std::vector<HostRequest> host_requests_;
  bool exit_requested_ = false;
};

}  // namespace rl
