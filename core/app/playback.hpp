#pragma once

#include <optional>

#include "app/app.hpp"
#include "app/playback_buffer.hpp"
#include "ui/screens/playback_screen.hpp"

namespace rl {

// Plays a recording, in place of the game's own screens.
class Playback {
 public:
  explicit Playback(Recording recording);

  void handle(Key key);
  bool closed() const { return closed_; }

  std::optional<Millis> next_tick() const;  // None while paused or at the end.
  void tick(Millis now);

  const Frame& frame(Size window, bool ascii);

 private:
  void point(Key gesture);
  void obey(ui::Control control);
  void go_to(int shot);
  void skip(Millis span);
  int marker_before() const;
  int marker_after() const;
  bool ended() const { return buffer_.shot() == buffer_.last_shot(); }
  bool running() const { return !paused_ && !showing_keys_ && !ended(); }
  ui::Progress progress() const;

  PlaybackBuffer buffer_;
  Millis position_ = 0;              // In the recording.
  std::optional<Millis> last_tick_;  // On the host's clock. None until the first since a key.
  int speed_ = 100;                  // In percent.
  bool paused_ = false;
  bool showing_keys_ = false;
  bool closed_ = false;
  Frame frame_;
};

}  // namespace rl
