#include "engine/light.hpp"

#include "base/sight.hpp"

namespace rl {
namespace {

constexpr Light kLamplight{2, Glow::Lamp};
constexpr LightSource kRushlight{5, Glow::Rushlight};
constexpr LightSource kFirelight{2, Glow::Fire};

// Dimmest at the source's edge, and a band brighter for each cell nearer.
Light light_from(const LightSource& source, Pos origin, Pos cell) {
  int band = 0;
  for (int radius = source.radius; radius > source.radius - kBrightest; --radius)
    band += radius >= 0 && within_circle(origin, cell, radius) ? 1 : 0;
  return {static_cast<std::uint8_t>(band), source.glow};
}

void shine(Grid<Light>& light, const Grid<Terrain>& terrain, const LightSource& source,
           Pos origin) {
  cast_sight(
      origin, source.radius, [&](Pos cell) { return kind_of(terrain[cell]).opaque; },
      [&](Pos cell) {
        const Light falling = light_from(source, origin, cell);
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
    if (puff.cloud == Cloud::Fire) flames.push_back(puff.pos);
  }
  for (const Monster& monster : level.monsters) {
    if (has(monster, Condition::Burning)) flames.push_back(monster.pos);
  }
  return flames;
}

void add_firelight(Grid<Light>& light, const Grid<Terrain>& terrain, std::span<const Pos> flames) {
  for (const Pos flame : flames) shine(light, terrain, kFirelight, flame);
}

Light light_at(const Senses& senses, Pos cell) {
  const Light ambient = senses.light[cell];
  if (senses.outlook.veiled || !within_circle(senses.outlook.eye, cell, kRushlight.radius))
    return ambient;
  const Light carried = light_from(kRushlight, senses.outlook.eye, cell);
  // Coloured light keeps its colour, so that a fire or a fungus patch can be told from afar.
  const bool coloured = ambient.band > 0 && ambient.glow != Glow::Lamp;
  return coloured || ambient.band >= carried.band ? ambient : carried;
}

}  // namespace rl
