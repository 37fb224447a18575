#pragma once

#include <cstdint>
#include <vector>

#include "protocol/view.hpp"

// How far noise carries, as the map of a heist shows it.
namespace rl::ui {

using Earshot = Grid<std::int8_t>;  // As earshot() gives it.

// Noise is marked on these.
constexpr bool is_open_to_noise(Terrain terrain) {
  return terrain == Terrain::Unknown || (is_ground(terrain) && terrain != Terrain::StairsDown);
}

// Where the loudest plain step would die away. To line the walls too would swamp a room, and a
// chase has marks enough.
std::vector<Pos> edge_of_next_step(const PlayerView& view);

}  // namespace rl::ui
