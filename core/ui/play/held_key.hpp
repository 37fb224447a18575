#pragma once

#include "ui/play/interrupt_watch.hpp"
#include "ui/screen.hpp"

namespace rl::ui {

// Keeps a key that is held down, or queued up, from walking the hero on into danger.
class HeldKey {
 public:
  // Call it for every key. Says why, if this one must be dropped.
  std::optional<std::string> halts(Key key, const Context& context);

 private:
  Key key_;
  InterruptWatch watch_;
  std::optional<std::string> danger_;
};

}  // namespace rl::ui
