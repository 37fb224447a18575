#include "ui/play/light_wash.hpp"

#include <algorithm>

#include "ui/draw/color.hpp"

// Strengths are in percent.
namespace rl::ui {
namespace {

constexpr int kHalfStrengthAt = 7;  // Of the rush, as the square of a distance.
constexpr int kOfTheRush = 100;
constexpr int kReachOfFirstFlame = 9;

int strength_in(Light light) {
  static constexpr int kOfBands[kBrightest + 1] = {0, 8, 42, 85, 130};
  return light.glow == Glow::Rushlight ? 0 : kOfBands[light.band];
}

}  // namespace

int LightWash::strength_of_fixed_light(Pos cell) const {
  const Grid<Terrain>& map = view_.map;
  const bool is_on_edge = !map.bounds().grown(-1).contains(cell);
  int weights = view_.sight[cell].in_sight ? 4 : 0;
  int sum = weights * strength_in(view_.sight[cell].light);
#pragma GCC unroll 8
  for (const Pos step : kDirOffsets) {
    const Pos near = cell + step;
    if (is_on_edge && !map.contains(near)) continue;
    const CellSight sight = view_.sight[near];
    if (!sight.in_sight || kind_of(map[near]).opaque) continue;
    const int weight = 4 >> distance_squared({}, step);
    sum += weight * strength_in(sight.light);
    weights += weight;
  }
  return sum / weights;
}

int LightWash::strength_of_rush(Pos cell) const {
  if (view_.hero.veiled || !view_.mode->features.stealth) return 0;
  return kOfTheRush * kHalfStrengthAt / (kHalfStrengthAt + distance_squared(cell, view_.hero.pos));
}

Color LightWash::soft_floor_at(Pos cell) const {
  const Glow glow = view_.sight[cell].light.glow;
  const int strength =
      glow == Glow::Rushlight ? strength_of_rush(cell) * 9 / 8 : strength_of_fixed_light(cell);
  // A fixed light is seldom sent again, so it can be finer.
  const int steps = glow == Glow::Rushlight ? steps_ : 2 * steps_;
  const auto& bands = theme_.lit[index_of(glow)];
  return blend(bands.front().floor, bands.back().floor,
               std::min(strength, 100) * steps / 100 * 100 / steps);
}

Color LightWash::stark_floor_at(Pos cell) const {
  if (first_flame_) return floor_at(cell);
  const Glow glow = view_.sight[cell].light.glow;
  const int fixed = glow == Glow::Rushlight ? 0 : strength_of_fixed_light(cell);
  const int strength = std::min(100, fixed + strength_of_rush(cell));
  return stark_floor(glow, (strength * steps_ + 50) / 100 * 100 / steps_);
}

Color LightWash::stark_floor(Glow glow, int strength) const {
  const auto& bands = theme_.lit[index_of(glow)];
  return blend(bands.front().floor, bands.back().floor, strength * theme_.glare / 100);
}

Color LightWash::colour_at(Pos cell, Color Shade::*surface) const {
  const Color common = in_common_light(cell, surface);
  if (!first_flame_ || !is_lit(view_.sight[cell])) return common;
  const Color bathed =
      in_first_light(common, cell - *first_flame_, kReachOfFirstFlame, view_.turn, theme_);
  if (surface == &Shade::wall) return blend(bathed, heart_of_first_flame(theme_), 22);
  return blend(bathed, theme_.page, -flicker_ / 2);
}

Color LightWash::in_common_light(Pos cell, Color Shade::*surface) const {
  const CellSight sight = view_.sight[cell];
  if (!is_lit(sight)) return (sight.in_sight ? theme_.unlit : theme_.remembered).*surface;

  const int fixed = sight.light.glow == Glow::Rushlight ? 0 : strength_of_fixed_light(cell);
  const int carried = strength_of_rush(cell);
  const auto in_steps = [&](int percent) { return (percent * steps_ + 50) / 100 * 100 / steps_; };
  const int strength = in_steps(std::min(100, fixed + carried) * (100 + flicker_) / 100);
  const auto colour_of = [&](Glow glow) {
    const auto& bands = theme_.lit[index_of(glow)];
    return blend(bands.front().*surface, bands.back().*surface, strength * theme_.glare / 100);
  };
  const Color amber = colour_of(Glow::Rushlight);
  const Color of_fixed = colour_of(sight.light.glow);
  if (carried == 0) return of_fixed;
  // The rush whitens at its heart.
  const Color of_rush = blend(amber, colour_of(Glow::Lamp), in_steps(carried) * 2 / 3);
  return blend(of_fixed, of_rush, in_steps(100 * carried / (fixed + carried)));
}

}  // namespace rl::ui
