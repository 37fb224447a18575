#include "app/request_handler.hpp"

#include <utility>

#include "app/replay.hpp"
#include "base/to_json.hpp"
#include "records/settings.hpp"
#include "records/stored_runs.hpp"
#include "records/transfer.hpp"

namespace rl {

RequestHandler::RequestHandler(const AppOptions& options, Storage& storage, ui::Ui& screens)
    : storage_(storage),
      ui_(screens),
      runs_(storage, options.entropy, options.wizard),
      can_exit_(options.can_exit),
      only_watching_(options.recording && options.can_exit) {
  runs_.set_clock(options.unix_seconds);
}

std::optional<Error> RequestHandler::open_game(const GameOptions& options,
                                               RunStore::Unseeded unseeded) {
  save();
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

void RequestHandler::show_title() {
  save();
  runs_.close();
  ui_.set_run_list(run_list_in(storage_));
  ui_.show_title();
  session_.reset();
  demo_.reset();
}

void RequestHandler::begin(Session session) {
  playback_.reset();
  session_ = std::move(session);
  const OpenRun& run = *runs_.run();
  ui_.show_game(session_->view(), session_->events(), run.record().summary);
  demo_.reset();
  announce_messages();
  if (run.troubles().empty()) return;
  const bool resumed = run.resumed_game() != nullptr;
  ui_.inform(
      fmt::format("{} It has been left as it is. {}", run.troubles().front(),
                  resumed ? "The run goes on from its other snapshot." : "This is a new game."));
}

void RequestHandler::carry_out(const ui::Request& request) {
  std::visit([this](const auto& wish) { serve(wish); }, request);
}

void RequestHandler::serve(const Command& command) {
  const bool was_over = session_->view().ending.has_value();
  session_->play(command);
  finish_turn(was_over);
}

std::string RequestHandler::act(std::string_view command_json) {
  save();
  const bool was_over = session_->view().ending.has_value();
  const int played_before = session_->commands_played();
  std::string reply = session_->reply_to(command_json);
  if (session_->commands_played() != played_before) finish_turn(was_over);
  return reply;
}

void RequestHandler::finish_turn(bool was_over) {
  const bool is_over = session_->view().ending.has_value();
  if (was_over && is_over) return;  // A script may go on sending commands, but the story is over.
  runs_.note(*session_);
  if (is_over) {
    save();  // At once, so that a death cannot be undone by pulling the plug on seeing it.
    refresh_run_list();
  }
  ui_.show_turn(session_->events());
  if (!collecting_events_) return;
  announce_messages();
  announce_view("turn");
  if (is_over) announce_view("end");
}

void RequestHandler::serve(const ui::NewGame& request) {
  GameOptions options{
      .mode = std::string(request.mode->id), .seed = request.seed, .daily = request.daily};
  const OpenRun* run = runs_.run();
  if (run != nullptr && !run->level().empty() && session_->view().mode == request.mode)
    options.level = run->level();
  if (auto error = open_game(options, RunStore::Unseeded::StartAfresh)) ui_.inform(error->message);
}

void RequestHandler::serve(const ui::Resume& request) {
  Result<Session> resumed = runs_.resume(request.run_id);
  if (resumed) return begin(std::move(*resumed));
  show_title();
  ui_.inform(resumed.error().message);
}

void RequestHandler::serve(ui::LeaveGame /*request*/) { show_title(); }

void RequestHandler::serve(ui::Exit /*request*/) {
  save();
  exit_requested_ = true;
}

void RequestHandler::serve(ui::ExportData /*request*/) {
  host_requests_.push_back({HostRequest::Kind::SaveFile, "rushlight-export.json", export_data()});
}

void RequestHandler::serve(ui::PickFile /*request*/) {
  host_requests_.push_back({HostRequest::Kind::PickFile});
}

void RequestHandler::serve(const ui::Copy& request) {
  host_requests_.push_back({HostRequest::Kind::Copy, "", request.text});
}

void RequestHandler::serve(const Setting& setting) {
  if (auto error = write_setting(storage_, setting))
    ui_.inform("That setting will not be remembered: " + error->message);
}

void RequestHandler::serve(const ui::SaveRecording& request) {
  if (std::optional<std::string> cast = recording_of(request.run_id)) {
    host_requests_.push_back({HostRequest::Kind::SaveFile,
                              fmt::format("rushlight-{}.cast", request.run_id), std::move(*cast)});
  }
}

void RequestHandler::serve(const ui::Watch& request) {
  const std::optional<std::string> cast = recording_of(request.run_id);
  if (const auto error = cast ? watch(*cast) : std::nullopt) ui_.inform(error->message);
}

void RequestHandler::serve(ui::WatchBot request) {
  Result<Demo> demo = Demo::start(*request.mode, runs_.fresh_seed());
  if (!demo) return ui_.inform(demo.error().message);
  const Session& session = demo_.emplace(std::move(*demo)).session();
  ui_.show_demo(session.view(), session.events());
}

void RequestHandler::serve(ui::DemoMove /*request*/) {
  demo_->play_a_move();
  ui_.show_demo_turn(demo_->session().events());
}

std::optional<std::string> RequestHandler::recording_of(std::string_view run_id) {
  save();
  const Result<Transcript> transcript = transcript_of(storage_, run_id);
  if (!transcript) {
    ui_.inform(transcript.error().message);
    return std::nullopt;
  }
  Result<std::string> cast = make_recording(*transcript);
  if (cast) return std::move(*cast);
  ui_.inform(fmt::format("No recording can be made of that run: {}.", cast.error().message));
  return std::nullopt;
}

std::optional<Error> RequestHandler::watch(std::string_view cast) {
  Result<Recording> recording = read_recording(cast);
  if (!recording)
    return Error{fmt::format("That recording cannot be played: {}.", recording.error().message)};
  playback_.emplace(std::move(*recording));
  return std::nullopt;
}

void RequestHandler::watch_file(std::string_view cast) {
  if (const auto error = watch(cast)) ui_.inform(error->message);
}

void RequestHandler::press_in_playback(Key key) {
  if (can_exit_ && key == Key{.character = U'c', .ctrl = true}) return serve(ui::Exit{});
  playback_->handle(key);
  if (!playback_->closed()) return;
  if (only_watching_) return serve(ui::Exit{});
  playback_.reset();
}

void RequestHandler::save() {
  if (!session_) return;
  const std::optional<Error> error = runs_.save(*session_, ui_.player_name());
  if (error) warn_of_storage(error->message);
  if (!error && write_failed_) warn_of_storage(std::nullopt);
  write_failed_ = error.has_value();
}

// When the storage is failing, the run in hand is newer than anything in it.
std::string RequestHandler::export_data() {
  save();
  if (!write_failed_ || !session_) return export_all(storage_);
  return export_all(storage_, runs_.run()->record(), session_->game(), runs_.run()->level());
}

void RequestHandler::warn_of_storage(std::optional<std::string_view> reason) {
  ui_.set_storage_warning(reason ? printable(*reason, 200) : "");
}

void RequestHandler::refresh_run_list() { ui_.set_run_list(run_list_in(storage_)); }

void RequestHandler::give_up_run() {
  if (!session_) return;
  runs_.close();
  show_title();
  ui_.inform(std::string(kOpenElsewhere));
}

void RequestHandler::collect_host_events() { collecting_events_ = true; }
std::vector<HostEvent> RequestHandler::take_host_events() {
  return std::exchange(host_events_, {});
}
std::vector<HostRequest> RequestHandler::take_host_requests() {
  return std::exchange(host_requests_, {});
}

void RequestHandler::announce_messages() {
  if (!collecting_events_) host_events_.clear();
  for (const Event& event : session_->events()) {
    const auto* message = std::get_if<Message>(&event);
    if (message != nullptr) host_events_.push_back({"message", to_json("text", message->text)});
  }
}

void RequestHandler::announce_view(std::string_view kind) {
  host_events_.push_back({kind, session_->view_line()});
}

}  // namespace rl
