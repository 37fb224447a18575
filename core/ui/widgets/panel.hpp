#pragma once

#include <string_view>

#include "ui/draw/canvas.hpp"

namespace rl::ui {

// A bordered box over whatever is there. If it offers Escape, so does a click outside it.
struct Panel {
  std::string_view title;
  Size content;  // As much of it as fits is granted.
  Lines prompts;
  std::optional<Rect> place;  // It is centred in this, or else in the window.

  // Where the content goes.
  Rect interior(const Rect& window) const;
  Rect draw(Canvas& canvas, const Theme& theme) const;

  // A place for it within `area`.
  Rect corner_far_from(Pos cell, const Rect& area) const;
};

void draw_border(Canvas& canvas, const Rect& box, const Pen& pen);
void draw_rule(Canvas& canvas, const Rect& row, const Theme& theme);

// A key and what it does here: "Esc back". It is also a button for that key.
Line prompt(std::string_view key, std::string_view meaning, const Theme& theme);

// Returns those to draw. On a touch screen that is none: they become its buttons instead.
Lines offer_prompts(Canvas& canvas, const Lines& prompts);

// Arrows just right of `area`, when it shows only some of `total` rows, from `first` on.
// They can be clicked, and the wheel scrolls.
void draw_scroll_marks(Canvas& canvas, const Rect& area, int first, int total, const Theme& theme);

}  // namespace rl::ui
