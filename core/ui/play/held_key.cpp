#include "ui/play/held_key.hpp"

namespace rl::ui {
namespace {

// Keyboards repeat every 30 to 90 ms.
constexpr Millis kQuickestTap = 110;

}  // namespace

std::optional<std::string> HeldKey::halts(Key key, const Context& context) {
  const bool held = key == key_ && context.press.repeats && time_ && context.press.time &&
                    *context.press.time - *time_ < kQuickestTap;
  if (!held) danger_.reset();
  if (held && !danger_) danger_ = watch_.danger_in(*context.view);
  key_ = key;
  time_ = context.press.time;
  watch_ = InterruptWatch(*context.view, context.bearings);
  return danger_;
}

}  // namespace rl::ui
