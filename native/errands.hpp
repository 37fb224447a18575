#pragma once

#include "app/app.hpp"
#include "file_storage.hpp"

namespace rl::native {

// Does what the player has asked for and the core cannot: copying text, and handing over files.
void run_errands(App& app, Terminal& terminal, FileStorage& storage,
                 Terminal::Use use = Terminal::Use::Screen);

}  // namespace rl::native
