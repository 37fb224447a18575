#include "app/request_handler.hpp"

#include <utility>

#include "app/replay.hpp"
#include "app/stored_data.hpp"
#include "base/text.hpp"
#include "records/run_link.hpp"
#include "records/stored_runs.hpp"
#include "ui/progress.hpp"

namespace rl {

void RequestHandler::press(Key key, bool held) {
  if (exit_requested_) return;
  if (const std::optional<ui::Request> request = ui_.handle(key, held)) {
    game_.autosave().save();
    carry_out(*request);
  }
}

void RequestHandler::pass_time(Millis now) {
  if (exit_requested_) return;
  if (const std::optional<ui::Request> request = ui_.tick(now)) carry_out(*request);
}

void RequestHandler::carry_out(const ui::Request& request) {
  std::visit([this](const auto& wish) { serve(wish); }, request);
}

std::vector<HostRequest> RequestHandler::take_host_requests() {
  return std::exchange(host_requests_, {});
}

void RequestHandler::serve(const ui::TakeUpCalling& request) {
  game_.take_up_calling(request.terms);
  settings_.store_quietly(ui::calling_setting(request.terms));
}

void RequestHandler::serve(ui::Exit /*request*/) {
  game_.autosave().save();
  exit_requested_ = true;
}

void RequestHandler::serve(const ui::SaveExample& request) {
  host_requests_.push_back({HostRequest::Kind::SaveFile, std::string(request.example.file_name),
                            std::string(request.example.text)});
}

void RequestHandler::serve(ui::OpenWorkshop /*request*/) {
  host_requests_.push_back({HostRequest::Kind::OpenWorkshop});
}

void RequestHandler::serve(ui::ExportData /*request*/) {
  if (game_.is_draft())
    return ui_.inform("A draft has no runs to export. Export your own from the game itself.");
  Result<Export> made = game_.autosave().export_data();
  if (!made) return ui_.inform(made.error().message);
  if (!made->omissions.empty()) ui_.inform(omissions_from(*made));
  host_requests_.push_back(
      {HostRequest::Kind::SaveFile, "rushlight-export.json", std::move(made->text)});
}

void RequestHandler::serve(ui::PickFile /*request*/) {
  host_requests_.push_back({HostRequest::Kind::PickFile});
}

void RequestHandler::serve(const ui::Copy& request) {
  host_requests_.push_back({HostRequest::Kind::Copy, "", request.text});
}

void RequestHandler::serve(const ui::DeleteRun& request) {
  if (auto error = delete_run(archive_, request.run_id)) ui_.inform(error->message);
  game_.autosave().refresh_run_list();
}

void RequestHandler::serve(const ui::SaveRecording& request) {
  const std::optional<Transcript> transcript = transcript_for(request.run_id);
  if (!transcript) return;
  Result<std::string> cast = make_recording(*transcript, archive_.rulesets);
  if (!cast)
    return ui_.inform(
        fmt::format("No recording can be made of that run: {}.", cast.error().message));
  host_requests_.push_back({HostRequest::Kind::SaveFile,
                            fmt::format("rushlight-{}.cast", request.run_id), std::move(*cast)});
}

void RequestHandler::serve(const ui::Watch& request) {
  const std::optional<Transcript> transcript = transcript_for(request.run_id);
  if (const auto error = transcript ? game_.viewing().open(*transcript) : std::nullopt)
    ui_.inform(error->message);
}

void RequestHandler::serve(const ui::TryRunAgain& request) {
  if (const std::optional<Transcript> transcript = transcript_for(request.run_id))
    game_.try_run_again(*transcript);
}

void RequestHandler::serve(const ui::CopyRunLink& request) {
  const std::optional<Transcript> transcript = transcript_for(request.run_id);
  if (!transcript) return;
  Result<std::string> text = run_text_of(run_in(*transcript), archive_.rulesets);
  if (!text)
    return ui_.inform(fmt::format("No link can be made to that run: {}.", text.error().message));
  host_requests_.push_back({HostRequest::Kind::CopyLink, request.page_address, std::move(*text)});
}

std::optional<Transcript> RequestHandler::transcript_for(std::string_view run_id) {
  if (game_.is_draft()) {
    ui_.inform("A draft is not recorded. To make a recording, play the file as a player would.");
    return std::nullopt;
  }
  game_.autosave().save();
  Result<Transcript> transcript = transcript_of(archive_, run_id);
  if (transcript) return std::move(*transcript);
  ui_.inform(transcript.error().message);
  return std::nullopt;
}

}  // namespace rl
