#pragma once

#include <vector>

#include "records/recording.hpp"
#include "term/emulator.hpp"
#include "ui/playback/playback_screen.hpp"
#include "ui/ui.hpp"

namespace rl {

// A recording that can be wound to any shot. A shot holds only what changed, so going back means
// starting from an earlier copy of the screen: a bounded number are kept, evenly spaced.
class PlaybackBuffer : public ui::PlaybackSource {
 public:
  explicit PlaybackBuffer(Recording recording);

  Contents contents() const override;
  Frame picture_at(int shot) override;

 private:
  Recording recording_;
  term::Emulator screen_;
  int fed_ = 0;  // How many shots `screen_` has had.
  int spacing_;
  std::vector<term::Emulator> copies_;  // After 0 shots, `spacing_` shots, and so on.
};

// Puts the bytes of a recording on the screen, over whatever is open.
std::optional<Error> play_recording(ui::Ui& screens, std::string_view cast,
                                    ui::AfterPlayback after = ui::AfterPlayback::GoBack);

}  // namespace rl
