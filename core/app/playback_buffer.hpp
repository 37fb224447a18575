#pragma once

#include <vector>

#include "records/recording.hpp"
#include "term/emulator.hpp"

namespace rl {

// A recording that can be wound to any shot. A shot holds only what changed, so going back means
// starting from an earlier copy of the screen: a bounded number are kept, evenly spaced.
class PlaybackBuffer {
 public:
  explicit PlaybackBuffer(Recording recording);

  const Recording& recording() const { return recording_; }
  int shot() const { return fed_ - 1; }
  int last_shot() const { return static_cast<int>(recording_.shots.size()) - 1; }
  std::int64_t time_of(int shot) const { return recording_.shots[shot].time; }
  int shot_at(std::int64_t time) const;

  void wind_to(int shot);  // Or as near as there is.
  Frame picture() const { return screen_.picture(); }

 private:
  Recording recording_;
  term::Emulator screen_;
  int fed_ = 0;  // How many shots `screen_` has had.
  int spacing_;
  std::vector<term::Emulator> copies_;  // After 0 shots, `spacing_` shots, and so on.
};

}  // namespace rl
