#include "ui/widgets/logo.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace rl::ui {
namespace {

using Picture = std::array<std::string_view, kLogoHeight>;

// '#' is solid; anything else is written in the flame's colour.
constexpr Picture kWide = {
    "                                             )                          ",
    "                                           (,,)                         ",
    "######   ##   ##   ######  ##   ##  ##      ##   ######  ##   ##  ######",
    "##   ##  ##   ##  ##       ##   ##  ##      ##  ##       ##   ##    ##  ",
    "######   ##   ##   #####   #######  ##      ##  ##  ###  #######    ##  ",
    "##  ##   ##   ##       ##  ##   ##  ##      ##  ##   ##  ##   ##    ##  ",
    "##   ##   #####   ######   ##   ##  ######  ##   #####   ##   ##    ##  ",
};

// clang-format off
constexpr Picture kNarrow = {
    "            )            ",
    "           (,)           ",
    "            #            ",
    "            #            ",
    "          #####          ",
    "                         ",
    "R  U  S  H  L  I  G  H  T",
};
// clang-format on

int width_of(const Picture& picture) { return static_cast<int>(picture.back().size()); }

// In columns. A cell is twice as tall as it is wide.
int columns_between(Pos a, Pos b) {
  const int squared = distance_squared({a.x, 2 * a.y}, {b.x, 2 * b.y});
  int columns = 0;
  while (columns * columns + columns < squared) ++columns;
  return columns;
}

// `percent` of the way from the wick to the farthest letter.
Color flame_at(int percent, const Theme& theme) {
  const int along = std::min(percent, 99) * static_cast<int>(theme.flame.size() - 1);
  return blend(theme.flame[along / 100], theme.flame[along / 100 + 1], along % 100);
}

void draw_halo(Canvas& canvas, Pos wick, int spacing, const Context& context) {
  for (const Pos cell : square_around(wick, kBrightest * spacing)) {
    const int band = kBrightest - columns_between(cell, wick) / spacing;
    if (band <= 0) continue;
    canvas.fill({cell.x, cell.y, 1, 1},
                context.theme.lit[index_of(Glow::Rushlight)][band - 1].floor);
  }
}

}  // namespace

void draw_logo(Canvas& canvas, const Rect& area, const Context& context) {
  const Picture& picture = area.width > width_of(kWide) ? kWide : kNarrow;
  const Rect box = centred_in(area, {width_of(picture), kLogoHeight});
  const Pos wick = {box.x + static_cast<int>(picture.front().find(')')), box.y + 1};
  draw_halo(canvas, wick, box.width / 20 + 1, context);

  for (const Pos cell : box) {
    const char mark = picture[cell.y - box.y][cell.x - box.x];
    if (mark == '#') {
      const int percent = 100 * columns_between(cell, wick) / (wick.x - box.x);
      canvas.fill({cell.x, cell.y, 1, 1}, flame_at(percent, context.theme), true);
    } else if (mark != ' ') {
      canvas.write(cell, mark, {.ink = context.theme.flame.front(), .bold = true});
    }
  }
}

}  // namespace rl::ui
