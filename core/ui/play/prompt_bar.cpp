#include "ui/play/prompt_bar.hpp"

#include <algorithm>

#include "ui/play/layout.hpp"
#include "ui/widgets/panel.hpp"

namespace rl::ui {

int prompt_bar_columns(const Context& context) {
  return inset(layout_of(context).threats, 1).width;
}

Rect open_prompt_bar(Canvas& canvas, const Line& heading, const Lines& prompts,
                     const Context& context, int rows) {
  constexpr int kGap = 2;
  const Layout layout = layout_of(context);
  const int columns = inset(layout.threats, 1).width;
  const Lines words = heading.wrapped(columns);
  const Lines keys = flowed(offer_prompts(canvas, prompts), columns, kGap);
  const bool share_a_row =
      !words.empty() && !keys.empty() && words.back().width() + kGap + widest(keys) <= columns;
  const int keys_from = height_of(words) - (share_a_row ? 1 : 0);
  const int bar_rows = std::max(keys_from + height_of(keys), layout.threats.height);

  Rect area = layout.threats;
  area.height = std::max(bar_rows + rows, layout.threats.height + layout.log.height);
  area.y = layout.log.bottom() + 1 - area.height;
  Rect bar = take_top(area, bar_rows);
  canvas.fill(bar, context.theme.panel);
  if (rows > 0 || area != layout.log) canvas.fill(area, context.theme.page);
  canvas.write(inset(bar, 1), words);
  take_top(bar, keys_from);
  canvas.write(inset(bar, 1), keys, Align::Right);
  return inset(area, 1);
}

void draw_prompt_bar(Canvas& canvas, const Line& heading, const Lines& prompts,
                     const Context& context, const Line& text) {
  const Lines lines = text.wrapped(prompt_bar_columns(context));
  canvas.write(open_prompt_bar(canvas, heading, prompts, context, height_of(lines)), lines);
}

Rect clear_foot_of_map(Canvas& canvas, int rows, const Context& context) {
  constexpr int kLeastRowsWorthShowing = 3;
  const Rect window = context.window;
  const Layout layout = layout_of(context);
  const int foot = layout.sign.empty() ? layout.threats.y : layout.sign.y;
  const int top = std::min(foot, window.height - rows);
  if (top < std::min(layout.map.y + kLeastRowsWorthShowing, foot)) {
    canvas.fill(window, context.theme.page);
    return window;
  }
  canvas.fill({0, top, window.width, window.height - top}, context.theme.page);
  return {0, top, window.width, rows};
}

}  // namespace rl::ui
