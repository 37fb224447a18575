#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/state/game.hpp"

namespace rl {

// Dimmest at the source's edge, and a band brighter for each cell nearer.
constexpr std::uint8_t band_of(const LightSource& source, int gap_squared) {
  int band = 0;
  for (int radius = source.radius; radius > source.radius - kBrightest; --radius)
    band += radius >= 0 && gap_squared <= circle_squared(radius) ? 1 : 0;
  return static_cast<std::uint8_t>(band);
}

inline constexpr LightSource kRushlight{5, Glow::Rushlight};
inline constexpr int kBeyondRushlight = circle_squared(kRushlight.radius) + 1;

// By the square of the distance.
inline constexpr auto kByRushlight = [] {
  std::array<Light, kBeyondRushlight + 1> lights{};
  int gap_squared = 0;
  for (Light& light : lights) light = {band_of(kRushlight, gap_squared++), kRushlight.glow};
  return lights;
}();

// Of lamps, braziers and fungus, which changes only when the ground does.
Grid<Light> steady_light_of(const Level& level);

// Fires, and monsters that are burning.
std::vector<Pos> flames_on(const Level& level);
void add_firelight(Grid<Light>& light, const Grid<Terrain>& terrain, std::span<const Pos> flames);

}  // namespace rl
