#include "engine/light.hpp"

#include "base/sight.hpp"

namespace rl {
namespace {

constexpr Light kLamplight{2, Glow::Lamp};
constexpr LightSource kRushlight{5, Glow::Rushlight};
constexpr LightSource kFirelight{2, Glow::Fire};

// Dimmest at the source's edge, and a band brighter for each cell nearer.
Light light_from(const LightSource& source, Pos origin, Pos cell) {
  std::uint8_t band = 0;
  while (band < kBrightest && band <= source.radius &&
         within_circle(origin, cell, source.radius - band))
    ++band;
  return {band, source.glow};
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

}  // namespace

void cast_ambient_light(Game& game) {
  const Level& level = game.level;
  SteadyLight& steady = game.senses.steady;
  if (steady.terrain != level.terrain || steady.lamplit != level.lamplit) {
    steady = {level.terrain, level.lamplit, steady_light_of(level)};
  }
  Grid<Light>& light = game.senses.light = steady.light;
  for (const Puff& puff : level.air) {
    if (puff.cloud == Cloud::Fire) shine(light, level.terrain, kFirelight, puff.pos);
  }
  for (const Monster& monster : level.monsters) {
    if (has(monster, Condition::Burning)) shine(light, level.terrain, kFirelight, monster.pos);
  }
}

Light light_at(const Game& game, Pos cell) {
  const Light ambient = game.senses.light[cell];
  if (game.hero.veiled) return ambient;
  const Light carried = light_from(kRushlight, game.hero.pos, cell);
  // Coloured light keeps its colour, so that a fire or a fungus patch can be told from afar.
  const bool coloured = ambient.band > 0 && ambient.glow != Glow::Lamp;
  return coloured || ambient.band >= carried.band ? ambient : carried;
}

}  // namespace rl
