#pragma once

#include <optional>

#include "app/press.hpp"
#include "app/request_handler.hpp"

namespace rl {

// One key, act of the mouse or touch of a button.
struct Stroke {
  Key key;
  Millis time = 0;
  Press press = Press::Unknown;
  std::optional<int> button = {};  // Its place, where another button may be by the next tap.
};

// All input passes through here, so that a repeat never answers a screen that has only just
// appeared. A held key or a double click does not, and a doubled key only if the screen allows.
class RepeatGuard {
 public:
  RepeatGuard(const ui::Ui& screens, RequestHandler& handler) : ui_(screens), handler_(handler) {}

  void press(const Stroke& stroke);
  void pass_time(Millis now);
  std::optional<Millis> next_tick() const;

 private:
  enum class Verdict : std::uint8_t { Pass, Wait, Drop };

  bool shows_a_hold(const Stroke& stroke, bool again, Millis gap);
  void count_beat(const Stroke& stroke, bool again, Millis gap);
  Verdict judge_on_new_screen(const Stroke& stroke, bool held, Millis gap) const;
  void pass(Key key, Millis now, bool runs_on = false);
  void pass_waiting_key(Millis now);
  void watch_screen(Millis now);

  const ui::Ui& ui_;
  RequestHandler& handler_;
  Stroke last_;
  int quick_repeats_ = 0;  // Of the last key, in a row.
  Millis hold_pace_ = 0;   // If it comes again sooner than this, that is one more.
  bool waiting_ = false;   // It is kept back, to see whether it does.
  int beats_ = 0;          // Strokes in a row that came soon after the last, and in its place.
  Millis passed_at_ = 0;
  int showing_ = 0;
  std::optional<Millis> appeared_at_;  // Of the top screen, until something is meant for it.
};

}  // namespace rl
