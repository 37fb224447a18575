#include "app/director.hpp"

#include <utility>

#include "app/replay.hpp"
#include "base/to_json.hpp"
#include "records/library.hpp"
#include "records/settings.hpp"
#include "records/transfer.hpp"

namespace rl {

Director::Director(const AppOptions& options, Storage& storage, ui::Ui& screens)
    : storage_(storage),
      ui_(screens),
      keeper_(storage, options.entropy, options.wizard),
      has_extras_(options.has_extras),
      can_exit_(options.can_exit),
      only_watching_(options.recording && options.can_exit) {
  keeper_.set_clock(options.unix_seconds);
}

std::optional<Error> Director::open_game(const GameOptions& options, Keeper::Unseeded unseeded) {
  save();
  Result<Session> opened = keeper_.open(options, unseeded);
  if (opened) {
    begin(std::move(*opened));
  } else if (opened.error().in_use) {
    if (keeper_.run() == nullptr) show_title();
    ui_.inform(opened.error().message);
  } else {
    return opened.error();
  }
  return std::nullopt;
}

void Director::show_title() {
  save();
  keeper_.close();
  ui_.set_shelf(shelf_in(storage_));
  ui_.show_title();
  session_.reset();
  demo_.reset();
}

void Director::begin(Session session) {
  awaiting_extras_ = nullptr;
  theatre_.reset();
  session_ = std::move(session);
  const OpenRun& run = *keeper_.run();
  ui_.show_game(session_->view(), session_->events(), run.record().summary);
  demo_.reset();
  announce_messages();
  if (run.troubles().empty()) return;
  const bool resumed = run.resumed_game() != nullptr;
  ui_.inform(
      formatted("{} It has been left as it is. {}", run.troubles().front(),
                resumed ? "The run goes on from its other snapshot." : "This is a new game."));
}

void Director::carry_out(const ui::Request& request) {
  awaiting_extras_ = nullptr;
  std::visit([this](const auto& wish) { serve(wish); }, request);
}

void Director::with_extras(std::function<void()> job) {
  if (has_extras_) return job();
  awaiting_extras_ = std::move(job);
  errands_.push_back({Errand::Kind::FetchExtras});
}

void Director::extras_arrived() {
  has_extras_ = true;
  if (awaiting_extras_) std::exchange(awaiting_extras_, nullptr)();
}

void Director::serve(const Command& command) {
  const bool was_over = session_->view().ending.has_value();
  session_->play(command);
  finish_turn(was_over);
}

std::string Director::act(std::string_view command_json) {
  save();
  const bool was_over = session_->view().ending.has_value();
  const int played_before = session_->commands_played();
  std::string reply = session_->reply_to(command_json);
  if (session_->commands_played() != played_before) finish_turn(was_over);
  return reply;
}

void Director::finish_turn(bool was_over) {
  const bool is_over = session_->view().ending.has_value();
  if (was_over && is_over) return;  // A script may go on sending commands, but the story is over.
  keeper_.note(*session_);
  if (is_over) {
    save();  // At once, so that a death cannot be undone by pulling the plug on seeing it.
    refresh_shelf();
  }
  ui_.show_turn(session_->events());
  if (!collecting_notices_) return;
  announce_messages();
  announce_view("turn");
  if (is_over) announce_view("end");
}

void Director::serve(const ui::NewGame& request) {
  GameOptions options{
      .mode = std::string(request.mode->id), .seed = request.seed, .daily = request.daily};
  const OpenRun* run = keeper_.run();
  if (run != nullptr && !run->level().empty() && session_->view().mode == request.mode)
    options.level = run->level();
  if (auto error = open_game(options, Keeper::Unseeded::StartAfresh)) ui_.inform(error->message);
}

void Director::serve(const ui::Resume& request) {
  Result<Session> resumed = keeper_.resume(request.run_id);
  if (resumed) return begin(std::move(*resumed));
  show_title();
  ui_.inform(resumed.error().message);
}

void Director::serve(ui::LeaveGame /*request*/) { show_title(); }

void Director::serve(ui::Exit /*request*/) {
  save();
  exit_requested_ = true;
}

void Director::serve(ui::ExportData /*request*/) {
  errands_.push_back({Errand::Kind::SaveFile, "rushlight-export.json", export_data()});
}

void Director::serve(ui::PickFile /*request*/) { errands_.push_back({Errand::Kind::PickFile}); }

void Director::serve(const ui::Copy& request) {
  errands_.push_back({Errand::Kind::Copy, "", request.text});
}

void Director::serve(const Setting& setting) {
  if (auto error = write_setting(storage_, setting))
    ui_.inform("That setting will not be remembered: " + error->message);
}

void Director::serve(const ui::SaveRecording& request) {
  with_extras([this, request] {
    if (std::optional<std::string> cast = recording_of(request.run_id)) {
      errands_.push_back({Errand::Kind::SaveFile, formatted("rushlight-{}.cast", request.run_id),
                          std::move(*cast)});
    }
  });
}

void Director::serve(const ui::Watch& request) {
  with_extras([this, request] {
    const std::optional<std::string> cast = recording_of(request.run_id);
    if (const auto error = cast ? watch(*cast) : std::nullopt) ui_.inform(error->message);
  });
}

void Director::serve(ui::WatchBot request) {
  with_extras([this, request] {
    Result<Demo> demo = Demo::start(*request.mode, keeper_.fresh_seed());
    if (!demo) return ui_.inform(demo.error().message);
    const Session& session = demo_.emplace(std::move(*demo)).session();
    ui_.show_demo(session.view(), session.events());
  });
}

void Director::serve(ui::DemoMove /*request*/) {
  demo_->play_a_move();
  ui_.show_demo_turn(demo_->session().events());
}

std::optional<std::string> Director::recording_of(std::string_view run_id) {
  save();
  const Result<Transcript> transcript = transcript_of(storage_, run_id);
  if (!transcript) {
    ui_.inform(transcript.error().message);
    return std::nullopt;
  }
  Result<std::string> cast = make_recording(*transcript);
  if (cast) return std::move(*cast);
  ui_.inform(formatted("No recording can be made of that run: {}.", cast.error().message));
  return std::nullopt;
}

std::optional<Error> Director::watch(std::string_view cast) {
  Result<Recording> recording = read_recording(cast);
  if (!recording)
    return Error{formatted("That recording cannot be played: {}.", recording.error().message)};
  theatre_.emplace(std::move(*recording));
  return std::nullopt;
}

void Director::watch_file(std::string cast) {
  with_extras([this, file = std::move(cast)] {
    if (const auto error = watch(file)) ui_.inform(error->message);
  });
}

void Director::press_in_theatre(Key key) {
  if (can_exit_ && key == Key{.character = U'c', .ctrl = true}) return serve(ui::Exit{});
  theatre_->handle(key);
  if (!theatre_->closed()) return;
  if (only_watching_) return serve(ui::Exit{});
  theatre_.reset();
}

void Director::save() {
  if (!session_) return;
  const std::optional<Error> error = keeper_.save(*session_, ui_.player_name());
  if (error) warn_of_storage(error->message);
  if (!error && write_failed_) warn_of_storage(std::nullopt);
  write_failed_ = error.has_value();
}

// When the storage is failing, the run in hand is newer than anything in it.
std::string Director::export_data() {
  save();
  if (!write_failed_ || !session_) return export_all(storage_);
  return export_all(storage_, keeper_.run()->record(), session_->game(), keeper_.run()->level());
}

void Director::warn_of_storage(std::optional<std::string_view> reason) {
  ui_.set_storage_warning(reason ? printable(*reason, 200) : "");
}

void Director::refresh_shelf() { ui_.set_shelf(shelf_in(storage_)); }

void Director::give_up_run() {
  if (!session_) return;
  keeper_.close();
  show_title();
  ui_.inform(std::string(kOpenElsewhere));
}

void Director::collect_notices() { collecting_notices_ = true; }
std::vector<Notice> Director::take_notices() { return std::exchange(notices_, {}); }
std::vector<Errand> Director::take_errands() { return std::exchange(errands_, {}); }

void Director::announce_messages() {
  if (!collecting_notices_) notices_.clear();
  for (const Event& event : session_->events()) {
    const auto* message = std::get_if<Message>(&event);
    if (message != nullptr) notices_.push_back({"message", to_json("text", message->text)});
  }
}

void Director::announce_view(std::string_view kind) {
  notices_.push_back({kind, session_->view_line()});
}

}  // namespace rl
