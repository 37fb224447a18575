#pragma once

#include <optional>
#include <vector>

#include "app/pacer.hpp"
#include "app/reel.hpp"
#include "ui/playback/playback_source.hpp"
#include "ui/ui.hpp"

namespace rl {

// The shots of a run, found by playing it through a stretch at a time. After the opening and after
// each command there is one for each beat of reading, and then one more.
class Timeline {
 public:
  struct Moment {
    int commands = 0;
    int beats = 0;  // Since the last of them.
  };

  explicit Timeline(Reel& reel);  // Which must outlive it.

  // Adds to the times and the markers, and says when they are whole.
  void read_on(ui::PlaybackSource::Contents& contents);

  Moment moment_of(int shot) const { return moments_[shot]; }
  const Game& game() const { return session_.game(); }  // As far as it has been read.

 private:
  int add_shots(ui::PlaybackSource::Contents& contents);

  Reel& reel_;
  Session session_;
  std::optional<ui::Ui> reader_;  // Only an adventure has anything to read.
  Pacer pacer_;
  int played_ = 0;
  ui::Millis time_ = 0;
  std::vector<Moment> moments_;
};

}  // namespace rl
