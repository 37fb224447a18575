#include "app/repeat_guard.hpp"

#include <cstdlib>
#include <utility>

namespace rl {
namespace {

// A held key comes once, again after a pause, and from then on faster than a finger taps.
constexpr Millis kShortestKeyPause = 200;
constexpr Millis kLongestKeyPause = 750;
constexpr Millis kQuickestTap = 110;
constexpr Millis kQuickestBurst = 45;  // Keys that began with no pause are a hold only below this.
constexpr int kRepeatsOfAHold = 2;

constexpr Millis kDoubleClick = 400;
constexpr Pos kFingerSlip = {3, 1};
constexpr Millis kSlowestBeat = 1000;
constexpr int kBeatsOfARhythm = 2;

bool is_pointed(const Stroke& stroke) { return stroke.button || stroke.key.from_mouse(); }

bool is_from_terminal(const Stroke& stroke) {
  return !is_pointed(stroke) && (stroke.press == Press::Unknown || stroke.press == Press::Late);
}

bool needs_no_guard(const Stroke& stroke) {
  const Key key = stroke.key;
  const bool clicks = key.code == Key::Code::Click || key.code == Key::Code::RightClick;
  return stroke.press == Press::Scripted || key.pasted || (key.from_mouse() && !clicks);
}

bool is_repeat_of(const Stroke& last, const Stroke& stroke) {
  if (last.button || stroke.button) return last.button == stroke.button;
  if (!stroke.key.from_mouse()) return last.key == stroke.key;
  const Pos slip = stroke.key.at - last.key.at;
  return last.key.code == stroke.key.code && std::abs(slip.x) <= kFingerSlip.x &&
         std::abs(slip.y) <= kFingerSlip.y;
}

}  // namespace

void RepeatGuard::press(const Stroke& stroke) {
  watch_screen(last_.time);
  if (needs_no_guard(stroke)) {
    pass_waiting_key(stroke.time);
    return handler_.press(stroke.key, false);
  }
  const bool again = is_repeat_of(last_, stroke);
  const Millis gap = stroke.time - last_.time;
  const bool held = shows_a_hold(stroke, again, gap);
  count_beat(stroke, again, gap);
  if (held) waiting_ = false;
  pass_waiting_key(stroke.time);
  last_ = stroke;

  if (held && stroke.press == Press::Late) return;  // Or the hero would run ahead of the picture.
  // A screen that must be heeded may put its buttons anywhere, even where the pad was.
  const bool may_be_slip =
      again || (stroke.button && ui_.time_to_read(stroke.key) >= ui::kTimeToTakeHeed);
  const Verdict verdict =
      may_be_slip && appeared_at_ ? judge_on_new_screen(stroke, held, gap) : Verdict::Pass;
  waiting_ = verdict == Verdict::Wait;
  const bool queued = again && is_from_terminal(stroke) && gap < kQuickestTap;
  if (verdict == Verdict::Pass) pass(stroke.key, stroke.time, held || queued);
}

void RepeatGuard::pass_time(Millis now) {
  if (waiting_ && now >= *next_tick()) pass_waiting_key(now);
  handler_.pass_time(now);
  watch_screen(now);
}

std::optional<Millis> RepeatGuard::next_tick() const {
  return waiting_ ? std::optional(last_.time + hold_pace_) : std::nullopt;
}

bool RepeatGuard::shows_a_hold(const Stroke& stroke, bool again, Millis gap) {
  if (!is_from_terminal(stroke)) return again && stroke.press == Press::Held;
  const bool was_held = quick_repeats_ >= kRepeatsOfAHold;
  if (!again || (gap >= hold_pace_ && !(was_held && stroke.press == Press::Late))) {
    hold_pace_ = again && (was_held || gap >= kShortestKeyPause) ? kQuickestTap : kQuickestBurst;
    quick_repeats_ = 0;
  } else if (gap > 0) {
    quick_repeats_ += waiting_ ? kRepeatsOfAHold : 1;
  }
  return quick_repeats_ >= kRepeatsOfAHold;
}

void RepeatGuard::count_beat(const Stroke& stroke, bool again, Millis gap) {
  // Any button of a new screen may be where the last tap fell.
  const bool is_first_on_screen = appeared_at_ && last_.time <= *appeared_at_;
  const bool in_place = again || (stroke.button && is_first_on_screen);
  beats_ = in_place && gap < kSlowestBeat ? beats_ + 1 : 0;
}

RepeatGuard::Verdict RepeatGuard::judge_on_new_screen(const Stroke& stroke, bool held,
                                                      Millis gap) const {
  const Millis age = stroke.time - *appeared_at_;
  const Millis time_to_read = ui_.time_to_read(stroke.key);
  if (is_pointed(stroke)) {
    const bool hasty = age < time_to_read || stroke.time - passed_at_ < kDoubleClick;
    const bool drums = beats_ >= kBeatsOfARhythm && ui_.waits_out_a_rhythm();
    return hasty || drums ? Verdict::Drop : Verdict::Pass;
  }
  if (stroke.press == Press::Held) return Verdict::Drop;
  // The map asks nothing, and backing out of a menu loses nothing.
  if (ui_.only_plays() || (stroke.key.code == Key::Code::Escape && time_to_read == 0))
    return Verdict::Pass;
  if (held) return Verdict::Drop;
  if (age <= 0) return Verdict::Pass;  // Only a program sends two keys in the same instant.
  if (age < time_to_read) return Verdict::Drop;
  return is_from_terminal(stroke) && gap < kLongestKeyPause ? Verdict::Wait : Verdict::Pass;
}

void RepeatGuard::pass(Key key, Millis now, bool runs_on) {
  passed_at_ = now;
  appeared_at_.reset();
  handler_.press(key, runs_on);
  watch_screen(now);
}

void RepeatGuard::pass_waiting_key(Millis now) {
  if (std::exchange(waiting_, false)) pass(last_.key, now);
}

void RepeatGuard::watch_screen(Millis now) {
  if (std::exchange(showing_, ui_.showing()) != ui_.showing()) appeared_at_ = now;
}

}  // namespace rl
