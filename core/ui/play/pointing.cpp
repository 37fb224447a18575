#include "ui/play/pointing.hpp"

#include <algorithm>
#include <cstdlib>

#include "protocol/picture.hpp"
#include "protocol/routes.hpp"
#include "ui/play/describe.hpp"
#include "ui/play/fixtures.hpp"
#include "ui/play/icons.hpp"
#include "ui/play/interrupt_watch.hpp"
#include "ui/play/layout.hpp"
#include "ui/play/sneaking.hpp"
#include "ui/screens/travel.hpp"
#include "ui/widgets/paragraphs.hpp"

namespace rl::ui {
namespace {

// The nearest of the eight ways, or of the four.
std::optional<Dir> bearing_from_hero(Pos cell, const PlayerView& view) {
  const Pos gap = cell - view.hero.pos;
  const int across = std::abs(gap.x);
  const int down = std::abs(gap.y);
  const int slack = view.mode->features.diagonals ? 2 : 1;
  if (across >= slack * down) return dir_toward({}, {std::clamp(gap.x, -1, 1), 0});
  if (down >= slack * across) return dir_toward({}, {0, std::clamp(gap.y, -1, 1)});
  return dir_toward({}, {std::clamp(gap.x, -1, 1), std::clamp(gap.y, -1, 1)});
}

Command deed_underfoot(const PlayerView& view) {
  const Pos here = view.hero.pos;
  const bool on_item = std::any_of(view.items.begin(), view.items.end(),
                                   [here](const FloorItemView& item) { return item.pos == here; });
  const Features& features = view.mode->features;
  if (features.stairs && view.map[here] == Terrain::StairsDown) return Descend{};
  if (features.pack && on_item) return PickUp{};
  if (features.stairs && view.map[here] == Terrain::StairsUp) return Ascend{};
  return Wait{};
}

// Beside the hero a click is a plain step, even into danger: the game asks if it must. But it goes
// round a corner that cannot be cut.
std::vector<Pos> way_to_clicked(Pos cell, const PlayerView& view) {
  const Pos hero = view.hero.pos;
  if (cell == hero) return {};
  const Routes routes = Routes::stealthy(view, exits_short_of(cell, view));
  if (is_worked_at(cell, view)) return path_into(cell, view, routes);
  const std::vector<Pos> route = routes.path_to(cell);
  const bool beside = square_around(hero, 1).contains(cell);
  const bool diagonal = cell.x != hero.x && cell.y != hero.y;
  return beside && (!diagonal || route.size() != 2) ? std::vector{cell} : route;
}

bool has_anything_to_tell(Pos cell, const PlayerView& view) {
  if (!view.map.contains(cell)) return false;
  return view.map[cell] != Terrain::Unknown ||
         picture_of(view)[cell].layer != Shown::Layer::Terrain;
}

void draw_way_to(Canvas& canvas, Pos goal, const Context& context) {
  const Theme& theme = context.theme;
  const Rect area = layout_of(context).map;
  const Grid<Shown> picture = picture_of(*context.view);
  for (const Pos cell : way_to_clicked(goal, *context.view)) {
    const std::optional<Pos> at = context.camera.on_screen(cell, area);
    if (!at || cell == goal || picture[cell].layer != Shown::Layer::Terrain) continue;
    canvas.write(*at, U'*', theme.accent);
    draw_named_icon(canvas, *at, "effect/missile", context);
  }
  if (const std::optional<Pos> at = context.camera.on_screen(goal, area)) {
    for (const Pos column : Rect{at->x, at->y, context.camera.cell_width(), 1}.overlap(area))
      canvas.highlight(column, theme.accent.ink, theme.page);
  }
}

void draw_hovered_account(Canvas& canvas, Pos cell, const Context& context) {
  const Rect log = layout_of(context).log;
  const Rect room = inset(log, 1);
  canvas.fill(log, context.theme.page);
  canvas.write(room, whole_paragraphs(describe_cell(context, cell, room.width), room));
}

}  // namespace

Reply click_on_map(Pos cell, const Context& context) {
  const PlayerView& view = *context.view;
  if (cell == view.hero.pos) return {.request = deed_underfoot(view)};
  const std::vector<Pos> way = way_to_clicked(cell, view);
  const bool one_step = way.size() == 1 || (!way.empty() && hunter_in_sight(view) != nullptr);
  if (!one_step) return {.open = travel_screen(context, cell)};
  return {.request = Command{Move{*dir_toward(view.hero.pos, way.front())}}};
}

std::optional<Dir> dir_given_by(Key key, const Context& context) {
  return key.code == Key::Code::MapCell ? bearing_from_hero(key.at, *context.view)
                                        : context.keys.dir_of(key);
}

void draw_pointing(Canvas& canvas, Pos hovered, const Context& context) {
  if (!has_anything_to_tell(hovered, *context.view)) return;
  draw_way_to(canvas, hovered, context);
  draw_hovered_account(canvas, hovered, context);
}

}  // namespace rl::ui
