#pragma once

#include "engine/state/game.hpp"

namespace rl {

// Of lamps, braziers and fungus, which changes only when the ground does.
Grid<Light> steady_light_of(const Level& level);

// Fires, and monsters that are burning.
std::vector<Pos> flames_on(const Level& level);
void add_firelight(Grid<Light>& light, const Grid<Terrain>& terrain, std::span<const Pos> flames);

// Shows cells that the hero has a line to, by the brighter of their own light and the rushlight.
void light_ground(Senses& senses, std::span<const Pos> cells);

}  // namespace rl
