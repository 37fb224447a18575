#include "engine/perception/light.hpp"

#include "base/sight.hpp"

namespace rl {
namespace {

constexpr Light kLamplight{2, Glow::Lamp};
constexpr LightSource kRushlight{5, Glow::Rushlight};
constexpr LightSource kFirelight{2, Glow::Fire};

// Dimmest at the source's edge, and a band brighter for each cell nearer.
constexpr std::uint8_t band_of(const LightSource& source, int gap_squared) {
  int band = 0;
  for (int radius = source.radius; radius > source.radius - kBrightest; --radius)
    band += radius >= 0 && gap_squared <= circle_squared(radius) ? 1 : 0;
  return static_cast<std::uint8_t>(band);
}

// What the rushlight shows, by the square of the distance. The last is beyond its reach.
constexpr auto kByRushlight = [] {
  std::array<CellSight, circle_squared(kRushlight.radius) + 2> shown{};
  int gap_squared = 0;
  for (CellSight& cell : shown) {
    const std::uint8_t band = band_of(kRushlight, gap_squared++);
    cell = {band > 0, {band, kRushlight.glow}};
  }
  return shown;
}();

void shine(Grid<Light>& light, const Grid<Terrain>& terrain, const LightSource& source,
           Pos origin) {
  cast_sight(
      origin, source.radius, [&](Pos cell) { return kind_of(terrain[cell]).opaque; },
      [&](Pos cell) {
        const Light falling{band_of(source, distance_squared(origin, cell)), source.glow};
        if (falling.band > light[cell].band) light[cell] = falling;
      });
}

}  // namespace

Grid<Light> steady_light_of(const Level& level) {
  Grid<Light> light(level.terrain.size());
  for (const Pos cell : light.bounds()) {
    if (level.lamplit[cell]) light[cell] = kLamplight;
  }
  for (const Pos cell : light.bounds()) {
    const LightSource& source = kind_of(level.terrain[cell]).light;
    if (source.radius > 0) shine(light, level.terrain, source, cell);
  }
  return light;
}

std::vector<Pos> flames_on(const Level& level) {
  std::vector<Pos> flames;
  for (const Puff& puff : level.air) {
    if (puff.cloud == Cloud::Fire || puff.cloud == Cloud::Ember) flames.push_back(puff.pos);
  }
  for (const Monster& monster : level.monsters) {
    if (has(monster, Condition::Burning) || (has(monster, Trait::Lantern) && !is_helpless(monster)))
      flames.push_back(monster.pos);
  }
  return flames;
}

void add_firelight(Grid<Light>& light, const Grid<Terrain>& terrain, std::span<const Pos> flames) {
  for (const Pos flame : flames) shine(light, terrain, kFirelight, flame);
}

void light_ground(Senses& senses, std::span<const Pos> cells) {
  const Pos eye = senses.outlook.eye;
  const int width = senses.sight.width();
  const int out_of_reach = static_cast<int>(kByRushlight.size()) - 1;
  const int nearest = senses.outlook.veiled ? out_of_reach : 0;
  const Light* light = &senses.light[0];
  CellSight* sight = &senses.sight[0];
  for (const Pos cell : cells) {
    const int index = cell.y * width + cell.x;
    const Light ambient = light[index];
    const CellSight& carried =
        kByRushlight[std::clamp(distance_squared(eye, cell), nearest, out_of_reach)];
    // Coloured light keeps its colour, so that a fire or a fungus patch can be told from afar.
    const bool keeps_own =
        ambient.band > 0 && (ambient.glow != Glow::Lamp || ambient.band >= carried.light.band);
    sight[index] = keeps_own ? CellSight{true, ambient} : carried;
  }
}

}  // namespace rl
