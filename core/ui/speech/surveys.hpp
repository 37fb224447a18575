#pragma once

#include "ui/screen.hpp"

// The commands that put the map into words. None takes a turn.
namespace rl::ui {

Reply tell_status(const Context& context);
Reply tell_threats(const Context& context);
Reply tell_items(const Context& context);
Reply tell_exits(const Context& context);
Reply tell_unexplored(const Context& context);
Reply tell_surroundings(const Context& context);

}  // namespace rl::ui
