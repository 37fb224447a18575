#pragma once

#include <vector>

#include "protocol/event.hpp"
#include "ui/timer.hpp"

namespace rl::ui {

// What moves on the map just after a turn. It is only for show, so the next key cuts it short.
class Animation {
 public:
  Animation() = default;
  explicit Animation(const Events& events);

  std::optional<Millis> next_tick() const { return timer_.next_tick(); }
  bool tick(Millis now);  // True if there is a new frame.

  // How many columns to the right of its place the creature in `cell` is drawn.
  int sway_at(Pos cell) const;

 private:
  std::vector<Clash> clashes_;
  std::size_t frame_ = 0;
  Timer timer_;
};

}  // namespace rl::ui
