#include "ui/play/first_flame.hpp"

#include <algorithm>
#include <cmath>

#include "ui/themes/decor.hpp"
#include "ui/themes/paints.hpp"

namespace rl::ui {
namespace {

constexpr Color kHeartOfFlame = paints::rgb(0xfff4d0);
constexpr Color kGoldenRay = paints::rgb(0xffb418);
constexpr Color kAzureRay = paints::rgb(0x38a8ff);
constexpr int kRays = 6;
constexpr double kTurningOfRays = 0.45;  // Of the wave, in radians a turn.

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
  const double wave = std::cos(kRays * std::atan2(offset.y, offset.x) - kTurningOfRays * turn);
  const auto percent = [](double share) {
    return static_cast<int>(100 * std::clamp(share, 0.0, 1.0));
  };
  // Between the golden rays, and more so far out, the light is blue.
  Color light = blend(kGoldenRay, kAzureRay, percent((far - 0.22) * 5 * (0.45 - wave)));
  light = blend(light, kHeartOfFlame, percent(0.85 - 3.2 * far));
  const double strength = 0.62 - 0.42 * far + 0.2 * far * wave;
  const Color lit = blend(theme.page, within_gamut(light, theme), percent(strength));
  return blend(under, lit, percent(4 * (1 - far)));
}

Color heart_of_first_flame(const Theme& theme) { return within_gamut(kHeartOfFlame, theme); }

}  // namespace rl::ui
