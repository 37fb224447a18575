#pragma once

#include "ui/screen.hpp"

namespace rl::ui {

// Keeps a key that is held down, or queued up, from walking the hero on into danger. Terminals do
// not report a key's release, so a held key is one that comes again faster than a finger taps.
class HeldKey {
 public:
  // Call it for every key. Says why, if this one must be dropped.
  std::optional<std::string> halts(Key key, const Context& context);

 private:
  Key key_;
  std::optional<Millis> time_;
  InterruptWatch watch_;
  std::optional<std::string> danger_;
};

}  // namespace rl::ui
