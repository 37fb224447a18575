#include "ui/widgets/logo.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace rl::ui {
namespace {

using Picture = std::array<std::string_view, kLogoHeight>;

// '#' is solid; anything else is the flame.
constexpr Picture kWide = {
    "                                             )                          ",
    "                                           (,,)                         ",
    "######   ##   ##   ######  ##   ##  ##      ##   ######  ##   ##  ######",
    "##   ##  ##   ##  ##       ##   ##  ##      ##  ##       ##   ##    ##  ",
    "######   ##   ##   #####   #######  ##      ##  ##  ###  #######    ##  ",
    "##  ##   ##   ##       ##  ##   ##  ##      ##  ##   ##  ##   ##    ##  ",
    "##   ##   #####   ######   ##   ##  ######  ##   #####   ##   ##    ##  ",
};

constexpr Picture kNarrow = {
    "                    )             ", "                   (,)            ",
    "##  # #  ## # # #   #  ### # # ###", "# # # # #   # # #   # #    # #  # ",
    "##  # #  #  ### #   # # ## ###  # ", "# # # #   # # # #   # #  # # #  # ",
    "# # ### ##  # # ### #  ##  # #  # ",
};

int width_of(const Picture& picture) { return static_cast<int>(picture.back().size()); }

// How many rings of `spacing` columns lie between two cells. A cell is twice as tall as it is wide.
int rings_between(Pos a, Pos b, int spacing) {
  const int squared = distance_squared({a.x, 2 * a.y}, {b.x, 2 * b.y});
  int rings = 0;
  while ((rings + 1) * spacing * (rings + 1) * spacing < squared) ++rings;
  return rings;
}

void draw_halo(Canvas& canvas, Pos wick, int spacing, const Context& context) {
  for (const Pos cell : square_around(wick, kBrightest * spacing)) {
    const int band = kBrightest - rings_between(cell, wick, spacing);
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
  const auto& flame = context.theme.flame;
  draw_halo(canvas, wick, box.width / 20 + 1, context);

  for (const Pos cell : box) {
    const char mark = picture[cell.y - box.y][cell.x - box.x];
    if (mark == '#') {
      const std::size_t ring = rings_between(cell, wick, box.width / 8);
      canvas.fill({cell.x, cell.y, 1, 1}, flame[std::min(ring, flame.size() - 1)], true);
    } else if (mark != ' ') {
      canvas.write(cell, mark, {.ink = flame.front(), .bold = true});
    }
  }
}

}  // namespace rl::ui
