#include "ui/widgets/panel.hpp"

namespace rl::ui {
namespace {

constexpr Size kMargin = {2, 1};  // The border, and a space inside it at the sides.

void draw_border(Canvas& canvas, const Rect& box, const Pen& pen) {
  for (int x = box.x; x <= box.right(); ++x) {
    canvas.write({x, box.y}, U'─', pen);
    canvas.write({x, box.bottom()}, U'─', pen);
  }
  for (int y = box.y; y <= box.bottom(); ++y) {
    canvas.write({box.x, y}, U'│', pen);
    canvas.write({box.right(), y}, U'│', pen);
  }
  canvas.write({box.x, box.y}, U'╭', pen);
  canvas.write({box.right(), box.y}, U'╮', pen);
  canvas.write({box.x, box.bottom()}, U'╰', pen);
  canvas.write({box.right(), box.bottom()}, U'╯', pen);
}

Line spaced(const Line& line) { return Line().add_gap(1).add(line).add_gap(1); }

}  // namespace

Rect Panel::interior(const Rect& window) const {
  const Rect room = {window.x + kMargin.width, window.y + kMargin.height,
                     window.width - 2 * kMargin.width, window.height - 2 * kMargin.height};
  return centred_in(room, content);
}

Rect Panel::draw(Canvas& canvas, const Theme& theme) const {
  const Rect inside = interior(place.value_or(canvas.bounds()));
  const Rect box = inset(inside, kMargin.height - kMargin.width).grown(kMargin.height);
  canvas.fill(box, theme.panel);
  draw_border(canvas, box, theme.rule);

  const Rect edges = inset(box, 1);
  if (!title.empty())
    canvas.write(row_of(edges, 0), spaced(Line(title, theme.accent)), Align::Centre);
  if (!prompts.empty()) {
    const Line footer = flowed(prompts, inside.width, 2).front();
    canvas.write(row_of(edges, box.height - 1), spaced(footer), Align::Centre);
  }
  return inside;
}

Rect Panel::corner_far_from(Pos cell, const Rect& area) const {
  Rect box =
      centred_in(area, {content.width + 2 * kMargin.width, content.height + 2 * kMargin.height});
  box.x = cell.x < area.centre().x ? area.x + area.width - box.width : area.x;
  box.y = cell.y < area.centre().y ? area.y + area.height - box.height : area.y;
  return box;
}

void draw_rule(Canvas& canvas, const Rect& row, const Theme& theme) {
  for (const Pos at : row) canvas.write(at, U'─', theme.rule);
}

Line prompt(std::string_view key, std::string_view meaning, const Theme& theme) {
  return Line(key, theme.accent).add_gap(1).add(meaning, theme.muted);
}

void draw_scroll_marks(Canvas& canvas, const Rect& area, int first, int total, const Theme& theme) {
  const int x = area.right() + 1;
  if (first > 0) canvas.write({x, area.y}, U'↑', theme.accent);
  if (first + area.height < total) canvas.write({x, area.bottom()}, U'↓', theme.accent);
}

}  // namespace rl::ui
