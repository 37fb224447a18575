#pragma once

#include "ui/screens/choices.hpp"

// The player's data: moving it, and what to do when it cannot be read or written.
namespace rl::ui {

Dialog data_dialog(const Context& context);
Dialog troubles_dialog(const Context& context);

Reply export_data(const Context& context);
Reply save_and_leave(const Context& context);  // Asks first if the run could not be saved.

// No rows while the game can be saved.
Lines storage_warning_lines(int columns, const Context& context);

}  // namespace rl::ui
