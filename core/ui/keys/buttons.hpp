#pragma once

#include <string>
#include <vector>

#include "ui/screen.hpp"

// What a host without a keyboard offers in its place. Each button only presses a key.
namespace rl::ui {

Buttons pad_buttons(const Context& context);   // The ways that the hero can step.
Buttons play_buttons(const Context& context);  // What can be done where the hero stands.
Buttons prompt_buttons(const HotSpots& spots);

// What to press for an action: "Veil", or "Menu: Eat".
std::string button_name_of(const Action& action);

}  // namespace rl::ui
