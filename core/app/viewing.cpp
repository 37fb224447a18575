#include "app/viewing.hpp"

#include <utility>

#include "app/playback_buffer.hpp"
#include "base/text.hpp"
#include "records/run_link.hpp"

namespace rl {
namespace {

std::optional<Error> unplayable(std::string_view what, const std::optional<Error>& error) {
  if (!error) return std::nullopt;
  return Error{fmt::format("That {} cannot be played: {}.", what, error->message)};
}

}  // namespace

bool Viewing::is_for_watching(std::string_view text) {
  return looks_like_run_text(text) || looks_like_recording(text);
}

std::optional<Error> Viewing::open(std::string_view text, ui::AfterPlayback after) {
  if (looks_like_run_text(text)) {
    const Result<RecordedRun> run = read_run_text(text, rulesets_);
    return unplayable("run", run ? reenact(*run, Claim::Score, after) : run.error());
  }
  Result<Recording> recording = read_recording(text);
  if (!recording) return unplayable("recording", recording.error());
  const bool is_reenacted = recording->run && !reenact(*recording->run, Claim::Outcome, after);
  if (!is_reenacted) {
    auto frames = std::make_shared<PlaybackBuffer>(std::move(*recording));
    ui_.show_alone(ui::playback_screen(std::move(frames), after));
  }
  return std::nullopt;
}

std::optional<Error> Viewing::open(const Transcript& transcript) {
  return unplayable("run", reenact(run_in(transcript), std::nullopt, ui::AfterPlayback::GoBack));
}

std::optional<Error> Viewing::reenact(const RecordedRun& run, std::optional<Claim> claim,
                                      ui::AfterPlayback after) {
  Result<Rerun> rerun = rerun_of(run, rulesets_);
  if (!rerun) return rerun.error();
  run_ = std::make_shared<Reenactment>(run, std::move(*rerun), claim, ui_);
  after_ = after;
  reopen();
  return std::nullopt;
}

// A run that is playing says nothing, so without a screen it waits to be stepped through.
void Viewing::reopen() { ui_.show_alone(ui::playback_screen(run_, after_, !ui_.has_screen())); }

}  // namespace rl
