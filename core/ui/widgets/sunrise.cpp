#include "ui/widgets/sunrise.hpp"

#include <algorithm>
#include <cstdlib>

#include "protocol/item_view.hpp"

namespace rl::ui {
namespace {

constexpr std::string_view kMeadow = R"(_,._\|/__.,_\,/_._)";

// `percent` of the way from the sun to the night that is left.
Color sky_at(int percent, const Theme& theme) {
  constexpr int kStep = 12;  // Bands, like the light in the dungeon.
  Color sky = blend(theme.flame[3], theme.page, std::min(percent / kStep * kStep, 100));
  sky.ansi = theme.page.ansi;
  return sky;
}

// The mark for a ray of the sun through this offset from it, or a space.
char32_t ray_at(Pos offset) {
  if (offset.x == 0) return U'|';
  const int across = std::abs(offset.x);
  if (across == -2 * offset.y) return offset.x < 0 ? U'\\' : U'/';
  return offset.y != 0 && across == -6 * offset.y ? U'-' : U' ';
}

}  // namespace

void draw_sunrise(Canvas& canvas, const Rect& area, const Theme& theme) {
  Rect sky = area;
  const Rect ground = take_bottom(sky, 1);
  const Pos sun = {sky.centre().x, sky.bottom()};
  const int radius = sky.height;  // In columns, which are half as long as rows.

  for (const Pos cell : sky) {
    const Pos offset = cell - sun;
    const Rect spot = {cell.x, cell.y, 1, 1};
    if (within_circle({offset.x, 2 * offset.y - 1}, {}, radius)) {
      canvas.fill(spot, theme.flame[1], true);
      continue;
    }
    const int across = 200 * offset.x / sky.width;
    const int up = 90 * offset.y / sky.height;
    canvas.fill(spot, sky_at((across * across + up * up) / 100, theme));
    canvas.write(cell, ray_at(offset), {.ink = theme.flame[0], .bold = true});
  }
  for (const Pos cell : ground) {
    canvas.write(cell, kMeadow[(cell.x - ground.x) % kMeadow.size()],
                 theme.news[index_of(Tone::Good)]);
  }

  // Seen against the sun.
  const Pen shadow = {.ink = theme.page, .bold = true};
  canvas.write(sun, U'@', shadow);
  canvas.write(sun + Dir::North, kind_of(Category::Amulet).glyph.symbol, shadow);
}

}  // namespace rl::ui
