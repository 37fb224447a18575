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

// For a display with shades: two rows of dots to a cell, each a place in the theme's flame.
using Flame = std::array<std::string_view, 6>;
constexpr Flame kWideFlame = {"  3 ", " 32 ", " 213", "3102", "2002", " 33 "};
constexpr Flame kNarrowFlame = {"   ", " 3 ", " 2 ", "313", "202", " 3 "};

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

// It fades to nothing at `reach` columns.
Color glow_at(Pos cell, Pos wick, int reach, const Theme& theme) {
  constexpr int kHalfStrengthAt = 90;  // As the square of a distance.
  constexpr int kAtTheWick = 170;      // In percent of the brightest band.
  const int squared = distance_squared({cell.x, 2 * cell.y}, {wick.x, 2 * wick.y});
  const int left = std::max(reach * reach - squared, 0);
  return blend(theme.page, theme.lit[index_of(Glow::Rushlight)].back().floor,
               kAtTheWick * kHalfStrengthAt / (kHalfStrengthAt + squared) * left / (reach * reach));
}

void draw_flame(Canvas& canvas, const Flame& flame, Pos wick, int reach, const Theme& theme) {
  const int width = static_cast<int>(flame.front().size());
  const Rect box = {wick.x - width / 2, wick.y - 2, width, 3};
  for (const Pos cell : box) {
    const auto colour_of = [&](int half) {
      const char dot = flame[2 * (cell.y - box.y) + half][cell.x - box.x];
      return dot == ' ' ? glow_at(cell, wick, reach, theme) : theme.flame[dot - '0'];
    };
    const Style style = {.ink = colour_of(0), .paper = colour_of(1)};
    canvas.put(cell, {style.ink == style.paper ? U' ' : U'▀', style});
  }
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
  const bool is_painted = context.host.shows_shades && !context.host.ascii;
  if (is_painted) {
    const int reach = box.width / 4 + 12;
    for (const Pos cell : square_around(wick, reach).overlap(canvas.bounds()))
      canvas.fill({cell.x, cell.y, 1, 1}, glow_at(cell, wick, reach, context.theme));
    draw_flame(canvas, &picture == &kWide ? kWideFlame : kNarrowFlame, wick, reach, context.theme);
  } else {
    draw_halo(canvas, wick, box.width / 20 + 1, context);
  }

  for (const Pos cell : box) {
    const char mark = picture[cell.y - box.y][cell.x - box.x];
    if (mark == '#') {
      const int percent = 100 * columns_between(cell, wick) / (wick.x - box.x);
      canvas.fill({cell.x, cell.y, 1, 1}, flame_at(percent, context.theme), true);
    } else if (mark != ' ' && (!is_painted || cell.y > wick.y)) {
      canvas.write(cell, mark, {.ink = context.theme.flame.front(), .bold = true});
    }
  }
}

}  // namespace rl::ui
