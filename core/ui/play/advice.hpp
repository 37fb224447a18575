#pragma once

#include "ui/play/layout.hpp"
#include "ui/screen.hpp"

namespace rl::ui {

// A heist's hint: one among the events, or else the first tip that this player has not had. It
// stays up for a few keys, however many turns they take, and is kept among the past messages.

void take_advice(Events& events, Context& context);
void age_advice(Advice& advice);  // By one key.
// Over the outer wall if the map is shown whole, and else over the log, where it stays less long.
Rect place_of_advice(const Layout& layout, const Context& context);  // Empty if none is shown.
void draw_advice(Canvas& canvas, const Rect& place, const Context& context);

}  // namespace rl::ui
