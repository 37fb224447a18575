#include "ui/play/held_key.hpp"

namespace rl::ui {

std::optional<std::string> HeldKey::halts(Key key, const Context& context) {
  const bool held = key == key_ && context.key_is_held;
  if (!held) danger_.reset();
  if (held && !danger_) danger_ = watch_.danger_in(*context.view);
  key_ = key;
  watch_ = InterruptWatch(*context.view, context.bearings);
  return danger_;
}

}  // namespace rl::ui
