#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "protocol/settings.hpp"
#include "ui/context.hpp"

// Puts the player's choices into effect, with all that is worked out from them.
namespace rl::ui {

std::string name_from(std::string_view text);  // What to call a player who has typed this.

void apply_setting(Context& context, const Setting& setting);  // An unknown one is ignored.

void redecorate(Context& context);  // For the house that is on show, or for none.

Setting sound_setting(bool on);
std::optional<bool> sound_in(std::string_view value);  // None if it makes no sense.

// The green screen is stored after the theme that it covers, as "light pet", to go back to it.
Setting theme_setting(const Theme& theme, const Context& context);

}  // namespace rl::ui
