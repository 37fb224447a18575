#pragma once

#include "ui/screen.hpp"

// The head of a heist's sidebar: all that the status line would say, and what can be done now.
namespace rl::ui {

// The gauges, the gold, the light, the noise and the din. It takes its rows from `area`.
void draw_thief(Canvas& canvas, Rect& area, const Context& context);

// A key and a deed to a row. First what is on offer only here, and with `all` the usual ones too.
Lines deeds_at_hand(int columns, bool all, const Context& context);

// Their names, or else only their pictures or their number.
Lines boons_at_a_glance(int columns, bool named, const Context& context);

}  // namespace rl::ui
