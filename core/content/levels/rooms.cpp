#include "content/levels/diggers.hpp"
#include "content/levels/room_shapes.hpp"

// Floors and corridors keep to odd coordinates and walls to even ones. That alone ensures that no
// corridor runs along a wall, and that every door has a frame.
namespace rl {
namespace {

constexpr RoomPlan kPlan{.most = 11, .largest = {15, 7}};
constexpr int kLoops = 3;

Pos odd_cell_in(Rng& rng, const Rect& room) {
  const int x = odd_between(rng, room.x, room.right());
  return {x, odd_between(rng, room.y, room.bottom())};
}

void dig_straight(Grid<Terrain>& terrain, Pos from, Pos to) {
  while (const std::optional<Dir> dir = dir_toward(from, to)) {
    const Pos between = from + *dir;
    const Pos next = between + *dir;
    const bool at_a_room = terrain[from] == Terrain::Floor || terrain[next] == Terrain::Floor;
    if (terrain[between] == Terrain::Wall) {
      terrain[between] = at_a_room ? Terrain::Door : Terrain::Corridor;
    }
    if (terrain[next] == Terrain::Wall) terrain[next] = Terrain::Corridor;
    from = next;
  }
}

void dig_corridor(Grid<Terrain>& terrain, const Rect& a, const Rect& b, Rng& rng) {
  const Pos from = odd_cell_in(rng, a);
  const Pos to = odd_cell_in(rng, b);
  const Pos bend = rng.one_in(2) ? Pos{from.x, to.y} : Pos{to.x, from.y};
  dig_straight(terrain, from, bend);
  dig_straight(terrain, bend, to);
}

// Rows count double, because a cell is about twice as tall as it is wide.
int gap_between(const Rect& a, const Rect& b) {
  const Pos gap = a.centre() - b.centre();
  return std::abs(gap.x) + 2 * std::abs(gap.y);
}

// Prim's algorithm: again and again, join the closest pair of a joined and an unjoined room.
void join_all(Grid<Terrain>& terrain, Rooms& rooms, Rng& rng) {
  for (std::size_t joined = 1; joined < rooms.size(); ++joined) {
    std::size_t from = 0;
    std::size_t to = joined;
    for (std::size_t a = 0; a < joined; ++a) {
      for (std::size_t b = joined; b < rooms.size(); ++b) {
        if (gap_between(rooms[a], rooms[b]) >= gap_between(rooms[from], rooms[to])) continue;
        from = a;
        to = b;
      }
    }
    dig_corridor(terrain, rooms[from], rooms[to], rng);
    std::swap(rooms[joined], rooms[to]);
  }
}

// Joins a room to the one for which a corridor would save the longest walk.
void add_loop(Level& level, const Rooms& rooms, Rng& rng) {
  const Rect from = rng.pick(rooms);
  const Distances steps = walking_distances(level, from.centre());
  const auto saving = [&](const Rect& to) { return steps[to.centre()] - gap_between(from, to); };
  const Rect to = *std::max_element(rooms.begin(), rooms.end(), [&](const Rect& a, const Rect& b) {
    return saving(a) < saving(b);
  });
  if (saving(to) > 5) dig_corridor(level.terrain, from, to, rng);
}

}  // namespace

Rooms dig_rooms(Level& level, Terrain hollow, Rng& rng) {
  Rooms rooms = scatter_rooms(level.terrain.size(), kPlan, rng);
  for (const Rect& room : rooms) level.terrain.fill(room, Terrain::Floor);
  join_all(level.terrain, rooms, rng);
  for (int i = 0; i < kLoops; ++i) add_loop(level, rooms, rng);
  vary_rooms(level.terrain, rooms, hollow, rng);
  return rooms;
}

}  // namespace rl
