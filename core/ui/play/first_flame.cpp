#include "ui/play/first_flame.hpp"

#include <algorithm>
#include <cmath>

#include "ui/themes/decor.hpp"
#include "ui/themes/paints.hpp"

namespace rl::ui {
namespace {

constexpr Color kHeartOfFlame = paints::rgb(0xfffcec);
constexpr Color kGoldOfFlame = paints::rgb(0xffd040);
constexpr Color kAmberOfFlame = paints::rgb(0xff9020);

}  // namespace

std::optional<Pos> place_of_first_flame(const PlayerView& view) {
  if (!view.heist) return std::nullopt;
  if (view.heist->has_flame) return view.hero.pos;
  for (const FloorItemView& item : view.items) {
    if (item.kind == "first_flame" && view.sight[item.pos].in_sight) return item.pos;
  }
  return std::nullopt;
}

Color in_first_light(Color under, Pos offset, int reach, int turn, const Theme& theme) {
  const double far = std::hypot(offset.x, offset.y) / reach;
  if (far >= 1) return under;
  // Eight rays, of which the straight and the slanting take turns to be the longer.
  const double angle = std::atan2(offset.y, offset.x);
  const double pulse = (turn % 2 == 0 ? 0.35 : -0.35) * std::cos(4 * angle);
  const double ray = std::pow((1 + std::cos(8 * angle)) / 2, 3) * (0.65 + pulse);
  const auto percent = [](double share) {
    return static_cast<int>(100 * std::clamp(share, 0.0, 1.0));
  };
  const double dimness = far * (1 - 0.35 * ray);
  Color light = blend(kGoldOfFlame, kAmberOfFlame, percent(2.4 * (dimness - 0.25)));
  light = blend(light, kHeartOfFlame, percent(1 - 4.2 * dimness));
  const Color lit =
      blend(theme.page, within_gamut(light, theme), percent(1.08 / (1 + 6 * dimness * dimness)));
  return blend(under, lit, percent(3 * (1 - far)));
}

bool is_mote_of_first_flame(Pos cell, Pos flame, int turn) {
  const int cells = distance(cell, flame);
  // They drift upwards, a cell a turn.
  const int height = cell.y + turn;
  return cells >= 2 && cells <= 5 && (cell.x * cell.x * 3 + cell.x + height * 4) % 9 == 0;
}

Color heart_of_first_flame(const Theme& theme) { return within_gamut(kHeartOfFlame, theme); }

}  // namespace rl::ui
