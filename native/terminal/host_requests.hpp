#pragma once

#include "app/app.hpp"
#include "storage/file_storage.hpp"

namespace rl::native {

// Does what the player has asked for and the core cannot: copying text, and handing over files.
void serve_host_requests(App& app, Terminal& terminal, FileStorage& storage,
                         Terminal::Use use = Terminal::Use::Screen);

}  // namespace rl::native
