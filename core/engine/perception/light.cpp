#include "engine/perception/light.hpp"

#include "base/sight.hpp"

namespace rl {
namespace {

constexpr Light kLamplight{2, Glow::Lamp};
constexpr LightSource kFirelight{2, Glow::Fire};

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
  const int width = light.width();
  const int cells = width * light.height();
  for (int cell = 0; cell < cells; ++cell) light[cell] = level.lamplit[cell] ? kLamplight : Light();
  for (int cell = 0; cell < cells; ++cell) {
    const LightSource& source = kind_of(level.terrain[cell]).light;
    if (source.radius > 0) shine(light, level.terrain, source, {cell % width, cell / width});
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

}  // namespace rl
