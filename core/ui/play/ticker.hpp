#pragma once

#include <deque>

#include "ui/draw/line.hpp"
#include "ui/timer.hpp"

namespace rl::ui {

// Shows messages one at a time. It never holds up the game, nor lags it by more than one message.
class Ticker {
 public:
  // A question is shown at once, and the rest wait until it is answered.
  void record(const Events& events, const std::optional<QuestionView>& question);

  std::optional<Millis> next_tick() const { return timer_.next_tick(); }
  bool tick(Millis now);  // True if the line has changed.

  Line line(const Theme& theme) const;

 private:
  std::deque<Message> queue_;  // The first is on show.
  std::string question_;
  Timer timer_;
};

}  // namespace rl::ui
