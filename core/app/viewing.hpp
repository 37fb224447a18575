#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "app/reenactment.hpp"
#include "records/stored_runs.hpp"
#include "ui/playback/playback_screen.hpp"
#include "ui/ui.hpp"

namespace rl {

// Puts a run or a recording on the screen, over whatever is open. Errors are whole sentences.
class Viewing {
 public:
  Viewing(ui::Ui& screens, const Rulesets& rulesets) : ui_(screens), rulesets_(rulesets) {}

  // Whether it is meant as a recording, or as the text of a link to a run.
  static bool is_for_watching(std::string_view text);

  std::optional<Error> open(std::string_view text,
                            ui::AfterPlayback after = ui::AfterPlayback::GoBack);
  std::optional<Error> open(const Transcript& transcript);

  // The last run that was opened, at the moment last shown. These need there to have been one.
  const Reenactment& run() const { return *run_; }
  void reopen();

  SoundCues take_cues() { return run_ ? run_->take_cues() : SoundCues{}; }

 private:
  std::optional<Error> reenact(const RecordedRun& run, std::optional<Claim> claim,
                               ui::AfterPlayback after);

  ui::Ui& ui_;
  const Rulesets& rulesets_;
  std::shared_ptr<Reenactment> run_;
  ui::AfterPlayback after_ = ui::AfterPlayback::GoBack;
};

}  // namespace rl
