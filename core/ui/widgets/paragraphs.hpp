#pragma once

#include "base/geometry.hpp"
#include "ui/draw/line.hpp"

// For wrapped text that has its most important paragraph first.
namespace rl::ui {

int rows_of_paragraphs(const Lines& lines, int count);  // The first so many.

// As many as fit. Only the first is ever cut short.
Lines whole_paragraphs(Lines lines, const Rect& room);

}  // namespace rl::ui
