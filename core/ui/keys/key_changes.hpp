#pragma once

#include "ui/keys/keymap.hpp"

namespace rl::ui {

// `theirs`, with each key that differs between `before` and `after` bound as it is in `after`.
Keymap with_key_changes(const Keymap& theirs, const Keymap& before, const Keymap& after);

}  // namespace rl::ui
