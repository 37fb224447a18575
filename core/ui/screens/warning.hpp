#pragma once

#include "ui/screen.hpp"

namespace rl::ui {

// The same reply, unless it asks for a plainly deadly command. Then it opens a warning instead.
Reply with_warning(Reply reply, const Context& context);

}  // namespace rl::ui
