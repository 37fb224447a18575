#pragma once

#include <string>
#include <string_view>

#include "ui/context.hpp"

// What the player keeps from one heist to the next: the codex, the hints had, and the last terms.
namespace rl::ui {

// The game on show is the player's own heist: no wizard's, bot's, author's or recording's, and not
// practice.
bool makes_progress(const Context& context);

bool note_progress(const std::string& id, Context& context);  // False if it is not new.
void note_in_codex(Context& context);                         // Whatever is in the view.

bool has_won_as(Calling calling, const Context& context);
bool are_vows_open(const Context& context);

Setting calling_setting(const HeistTerms& terms);
void apply_to_career(Career& career, const Setting& setting);  // If it is one of these.

}  // namespace rl::ui
