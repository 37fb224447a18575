#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

namespace rl::ui {

using Millis = std::int64_t;

// Counts from the first tick after it is started, and asks for that tick at once. So it can be
// started by what does not know the time, such as a new game or a script's command.
class Timer {
 public:
  // With no duration, it stops.
  void start(std::optional<Millis> duration) {
    duration_ = duration;
    due_.reset();
  }

  bool running() const { return duration_.has_value(); }

  std::optional<Millis> next_tick() const {
    return running() ? std::optional(due_.value_or(0)) : std::nullopt;
  }

  // True once, when the time is up.
  bool rings(Millis now) {
    if (!duration_) return false;
    if (!due_) due_ = now + *duration_;
    if (now < *due_) return false;
    start(std::nullopt);
    return true;
  }

 private:
  std::optional<Millis> duration_;
  std::optional<Millis> due_;
};

constexpr std::optional<Millis> earlier(std::optional<Millis> a, std::optional<Millis> b) {
  if (a && b) return std::min(*a, *b);
  return a ? a : b;
}

}  // namespace rl::ui
