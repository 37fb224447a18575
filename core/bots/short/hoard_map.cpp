#include "bots/short/hoard_map.hpp"

#include "protocol/routes.hpp"

namespace rl {
namespace {

constexpr int kWalkingCost = 15;
constexpr int kRockBetweenRooms = 2;

bool has_floor_in(const PlayerView& view, const Rect& area) {
  for (const Pos cell : area.overlap(view.map.bounds())) {
    if (view.map[cell] == Terrain::Floor) return true;
  }
  return false;
}

// A room is at least three cells each way.
bool could_hide_a_room(const PlayerView& view, Pos middle) {
  const Rect room = square_around(middle, 1);
  if (!view.map.bounds().grown(-2).contains(middle)) return false;
  for (const Pos cell : room) {
    if (view.map[cell] != Terrain::Unknown) return false;
  }
  return !has_floor_in(view, room.grown(kRockBetweenRooms));
}

}  // namespace

std::optional<int> hoard_step_cost(const PlayerView& view, Pos from, Dir dir) {
  const Pos to = from + dir;
  if (!is_ground(view.map[to])) return kWalkingCost + 100 * view.hero.phasing_toll;
  if (is_ground(view.map[from]) && cuts_corner(view.map, from, to)) return std::nullopt;
  return kWalkingCost;
}

bool is_worth_a_visit(const PlayerView& view, Pos cell) {
  if (view.map[cell] == Terrain::Unknown)
    return has_floor_in(view, square_around(cell, 1)) || could_hide_a_room(view, cell);
  if (!is_ground(view.map[cell])) return false;
  return borders_unknown(view, cell) || thing_at(cell, view.items) != nullptr;
}

}  // namespace rl
