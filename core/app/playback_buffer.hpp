#pragma once

#include <vector>

#include "records/recording.hpp"
#include "term/emulator.hpp"
#include "ui/playback/playback_source.hpp"

namespace rl {

// The frames of a recording whose run cannot be played again. A shot holds only what changed, so
// going back means starting from an earlier copy of the screen: a bounded number are kept, evenly
// spaced.
class PlaybackBuffer : public ui::PlaybackSource {
 public:
  explicit PlaybackBuffer(Recording recording);

  const Contents& contents() const override { return contents_; }
  int shot() const override { return shot_; }
  void go_to(int shot, Approach /*approach*/) override { shot_ = shot; }
  Frame picture(Size /*room*/) override { return picture_at(shot_); }
  Size least_room() const override { return recording_.size; }

  Frame picture_at(int shot);

 private:
  Recording recording_;
  Contents contents_;
  int shot_ = 0;
  term::Emulator screen_;
  int fed_ = 0;  // How many shots `screen_` has had.
  int spacing_;
  std::vector<term::Emulator> copies_;  // After 0 shots, `spacing_` shots, and so on.
};

}  // namespace rl
