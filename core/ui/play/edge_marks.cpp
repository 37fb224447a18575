#include "ui/play/edge_marks.hpp"

#include <algorithm>
#include <optional>

#include "base/grid.hpp"

namespace rl::ui {
namespace {

constexpr int kEdgeMarkWidth = 2;

Line edge_mark(const Glyph& glyph, Pos beyond, const Rect& area, const Theme& theme) {
  const Line letter({&glyph.symbol, 1}, theme.danger);
  if (beyond.y < area.y) return Line(letter).add("↑", theme.danger);
  if (beyond.y > area.bottom()) return Line(letter).add("↓", theme.danger);
  if (beyond.x < area.x) return Line("←", theme.danger).add(letter);
  return Line(letter).add("→", theme.danger);
}

// It slides along its edge, to hide no creature and no other mark.
std::optional<Rect> place_for_mark(Pos beyond, const Rect& area, const Grid<bool>& taken) {
  const Pos nearest = {std::clamp(beyond.x, area.x, area.x + area.width - kEdgeMarkWidth),
                       std::clamp(beyond.y, area.y, area.bottom())};
  const Pos along = nearest.y != beyond.y ? Pos{1, 0} : Pos{0, 1};
  for (int slide = 0; slide < std::max(area.width, area.height); ++slide) {
    for (const Pos at : {nearest + along * slide, nearest - along * slide}) {
      const Rect place = {at.x, at.y, kEdgeMarkWidth, 1};
      if (place.overlap(area) == place && !taken[at] && !taken[at + Dir::East]) return place;
    }
  }
  return std::nullopt;
}

}  // namespace

void draw_edge_marks(Canvas& canvas, const Rect& area, const Context& context) {
  const PlayerView& view = *context.view;
  const auto is_marked = [&](const MonsterView& monster) {
    return !monster.peaceful && !context.camera.on_screen(monster.pos, area);
  };
  if (area.empty() || std::none_of(view.monsters.begin(), view.monsters.end(), is_marked)) return;

  Grid<bool> taken({area.right() + 1, area.bottom() + 1});
  const auto keep_clear = [&](Pos cell) {
    const Pos at = context.camera.place_of(cell, area);
    if (area.contains(at)) taken[at] = true;
  };
  keep_clear(view.hero.pos);
  for (const MonsterView& monster : view.monsters) keep_clear(monster.pos);

  for (const MonsterView& monster : view.monsters) {
    if (!is_marked(monster)) continue;
    const Pos beyond = context.camera.place_of(monster.pos, area);
    const std::optional<Rect> place = place_for_mark(beyond, area, taken);
    if (!place) continue;
    taken.fill(*place, true);
    canvas.fill(*place, context.theme.panel, true);
    canvas.write(*place, edge_mark(monster.glyph, beyond, area, context.theme));
  }
}

}  // namespace rl::ui
