#include "content/levels/diggers.hpp"
#include "content/levels/hunt_and_kill.hpp"
#include "content/levels/room_shapes.hpp"

// A perfect maze is a chore to cross and a trap to flee through. So this one is braided: each dead
// end is either broken through, to make a loop, or filled in.
namespace rl {
namespace {

constexpr RoomPlan kClearings{.most = 11, .largest = {11, 7}, .spacing = 3};
constexpr int kBraidChance = 25;

bool is_dug(const Grid<Terrain>& terrain, Pos cell) {
  return terrain.value_or(cell, Terrain::Wall) != Terrain::Wall;
}

// The one way out of a dead end. None if the cell is anything else.
std::optional<Dir> only_way_out(const Grid<Terrain>& terrain, Pos cell) {
  if (terrain[cell] != Terrain::Corridor) return std::nullopt;
  std::optional<Dir> way;
  for (const Dir dir : kStraightDirs) {
    if (!is_dug(terrain, cell + dir)) continue;
    if (way) return std::nullopt;
    way = dir;
  }
  return way;
}

void cut_doors(Grid<Terrain>& terrain, const Rect& room, Rng& rng) {
  const int x = odd_between(rng, room.x, room.right());
  const int y = odd_between(rng, room.y, room.bottom());
  const std::pair<Pos, Dir> sides[] = {{{room.x, y}, Dir::West},
                                       {{room.right(), y}, Dir::East},
                                       {{x, room.y}, Dir::North},
                                       {{x, room.bottom()}, Dir::South}};
  for (const auto& [edge, out] : sides) {
    if (is_dug(terrain, edge + out + out)) terrain[edge + out] = Terrain::Door;
  }
}

void braid(Grid<Terrain>& terrain, const std::vector<Pos>& maze, Rng& rng) {
  for (const Pos cell : maze) {
    const std::optional<Dir> way = only_way_out(terrain, cell);
    if (!way || !rng.percent(kBraidChance)) continue;
    const Pos wall = cell + opposite(*way);
    if (terrain.value_or(wall + opposite(*way), Terrain::Wall) == Terrain::Corridor)
      terrain[wall] = Terrain::Corridor;
  }
}

void fill_dead_ends(Grid<Terrain>& terrain, const std::vector<Pos>& maze) {
  for (Pos cell : maze) {
    while (const std::optional<Dir> way = only_way_out(terrain, cell)) {
      terrain[cell] = Terrain::Wall;
      cell = cell + *way;
    }
  }
}

// A thin wall, that is no part of a room.
bool divides_corridors(const Grid<Terrain>& terrain, Pos cell) {
  int corridors = 0;
  for (const Dir dir : kAllDirs) {
    const Terrain beside = terrain[cell + dir];
    if (beside == Terrain::Corridor) {
      ++corridors;
    } else if (beside != Terrain::Wall && beside != Terrain::TallGrass) {
      return false;
    }
  }
  return terrain[cell] == Terrain::Wall && corridors >= 4;
}

}  // namespace

Rooms dig_labyrinth(Level& level, Terrain hollow, Rng& rng) {
  Grid<Terrain>& terrain = level.terrain;
  Rooms rooms = scatter_rooms(terrain.size(), kClearings, rng);
  for (const Rect& room : rooms) terrain.fill(room, Terrain::Floor);
  const std::vector<Pos> maze = carve_maze(terrain, rng);
  // One room is filled in again, to leave rock for a vault.
  terrain.fill(rooms.back(), Terrain::Wall);
  rooms.pop_back();
  for (const Rect& room : rooms) cut_doors(terrain, room, rng);
  braid(terrain, maze, rng);
  fill_dead_ends(terrain, maze);
  vary_rooms(terrain, rooms, hollow, rng);
  return rooms;
}

Rooms dig_hedge_maze(Level& level, Terrain hollow, Rng& rng) {
  Rooms rooms = dig_labyrinth(level, hollow, rng);
  for (const Pos cell : inside_of(level)) {
    if (divides_corridors(level.terrain, cell)) level.terrain[cell] = Terrain::TallGrass;
  }
  return rooms;
}

}  // namespace rl
