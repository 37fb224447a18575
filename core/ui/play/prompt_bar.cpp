#include "ui/play/prompt_bar.hpp"

#include "ui/play/layout.hpp"

namespace rl::ui {

Rect clear_prompt_bar(Canvas& canvas, const Context& context) {
  const Rect bar = layout_of(context).threats;
  canvas.fill(bar, context.theme.panel);
  return inset(bar, 1);
}

Rect clear_below_prompt_bar(Canvas& canvas, const Context& context) {
  const Rect below = layout_of(context).log;
  canvas.fill(below, context.theme.page);
  return inset(below, 1);
}

void draw_prompt_bar(Canvas& canvas, const Line& heading, const Line& keys,
                     const Context& context) {
  const Rect bar = clear_prompt_bar(canvas, context);
  canvas.write(bar, heading);
  canvas.write(bar, keys, Align::Right);
}

void draw_below_prompt_bar(Canvas& canvas, const Line& text, const Context& context) {
  const Rect below = clear_below_prompt_bar(canvas, context);
  canvas.write(below, text.wrapped(below.width));
}

}  // namespace rl::ui
