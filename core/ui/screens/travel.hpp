#pragma once

#include "ui/screen.hpp"

// Exploring, travel, running and resting: each plays a turn a tick until something stops it.
namespace rl::ui {

// Walks to `goal`, or up to it if it cannot be stood on, and into a person or what is worked by
// hand. If it cannot set out, it closes on its first tick and says why.
std::unique_ptr<Screen> travel_screen(const Context& context, Pos goal);

std::unique_ptr<Screen> explore_screen(const Context& context);
std::unique_ptr<Screen> rest_screen(const Context& context);
std::unique_ptr<Screen> run_screen(Dir heading);
std::unique_ptr<Screen> run_prompt_screen(const Context& context);

// Away from the stairs, these travel to them.
Reply go_down(const Context& context);
Reply go_up(const Context& context);

Reply list_places(const Context& context);

}  // namespace rl::ui
