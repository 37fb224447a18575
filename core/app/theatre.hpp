#pragma once

#include <optional>

#include "app/app.hpp"
#include "app/reel.hpp"
#include "ui/player.hpp"

namespace rl {

// Plays a recording, in place of the game's own screens. On the web it is among the extras: see
// Director::with_extras().
class Theatre {
 public:
  explicit Theatre(Recording recording);

  [[gnu::noinline]] void handle(Key key);
  bool closed() const { return closed_; }

  std::optional<Millis> next_tick() const;  // None while paused or at the end.
  [[gnu::noinline]] void tick(Millis now);

  [[gnu::noinline]] const Frame& frame(Size window, bool ascii);

 private:
  void point(Key gesture);
  void obey(ui::Control control);
  void go_to(int shot);
  void skip(Millis span);
  int marker_before() const;
  int marker_after() const;
  bool ended() const { return reel_.shot() == reel_.last_shot(); }
  bool running() const { return !paused_ && !showing_keys_ && !ended(); }
  ui::Progress progress() const;

  Reel reel_;
  Millis position_ = 0;              // In the recording.
  std::optional<Millis> last_tick_;  // On the host's clock. None until the first since a key.
  int speed_ = 100;                  // In percent.
  bool paused_ = false;
  bool showing_keys_ = false;
  bool closed_ = false;
  Frame frame_;
};

}  // namespace rl
