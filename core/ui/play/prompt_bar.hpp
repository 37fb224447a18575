#pragma once

#include "ui/screen.hpp"

// Asking something without covering the map: in place of the threats, and of the log if need be.
// Only when those rows are too few does it take some from above.
namespace rl::ui {

void draw_prompt_bar(Canvas& canvas, const Line& heading, const Lines& prompts,
                     const Context& context, const Line& text = {});

// The same, for a caller that writes its own text. Returns the room, which has at least `rows`.
Rect open_prompt_bar(Canvas& canvas, const Line& heading, const Lines& prompts,
                     const Context& context, int rows);

int prompt_bar_columns(const Context& context);

// Blanks the threats and the log, and as much of the map as it takes to make `rows`, for a panel.
// If next to none of the map would be left, it blanks the whole window.
Rect clear_foot_of_map(Canvas& canvas, int rows, const Context& context);

}  // namespace rl::ui
