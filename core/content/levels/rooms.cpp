#include "content/levels/rooms.hpp"

// Floors and corridors keep to odd coordinates and walls to even ones. That alone ensures that no
// corridor runs along a wall, and that every door has a frame.
namespace rl {
namespace {

constexpr int kMostRooms = 11;
constexpr int kRoomAttempts = 150;
constexpr int kLoops = 3;

int odd_between(Rng& rng, int low, int high) {
  return rng.between(low / 2, (high - 1) / 2) * 2 + 1;
}

Pos odd_cell_in(Rng& rng, const Rect& room) {
  const int x = odd_between(rng, room.x, room.right());
  return {x, odd_between(rng, room.y, room.bottom())};
}

std::vector<Rect> scatter_rooms(Size size, Rng& rng) {
  std::vector<Rect> rooms;
  for (int attempt = 0; attempt < kRoomAttempts && rooms.size() < kMostRooms; ++attempt) {
    Rect room;
    room.width = odd_between(rng, 5, 15);
    room.height = odd_between(rng, 3, 7);
    room.x = odd_between(rng, 1, size.width - 1 - room.width);
    room.y = odd_between(rng, 1, size.height - 1 - room.height);
    const auto crowds = [&](const Rect& other) { return !room.grown(2).overlap(other).empty(); };
    if (std::none_of(rooms.begin(), rooms.end(), crowds)) rooms.push_back(room);
  }
  return rooms;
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
void join_all(Grid<Terrain>& terrain, std::vector<Rect>& rooms, Rng& rng) {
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
void add_loop(Level& level, const std::vector<Rect>& rooms, Rng& rng) {
  const Rect from = rng.pick(rooms);
  const Distances steps = walking_distances(level, from.centre());
  const auto saving = [&](const Rect& to) { return steps[to.centre()] - gap_between(from, to); };
  const Rect to = *std::max_element(rooms.begin(), rooms.end(), [&](const Rect& a, const Rect& b) {
    return saving(a) < saving(b);
  });
  if (saving(to) > 5) dig_corridor(level.terrain, from, to, rng);
}

// Pillars stand on even cells, so they never block a door.
void raise_pillars(Grid<Terrain>& terrain, const Rect& room) {
  const int spacing = room.width % 4 == 3 ? 4 : 2;
  for (int x = room.x + 1; x < room.right(); x += spacing) {
    terrain[{x, room.y + 1}] = terrain[{x, room.bottom() - 1}] = Terrain::Wall;
  }
}

void round_corners(Grid<Terrain>& terrain, const Rect& room) {
  for (const int x : {room.x, room.right()}) {
    for (const int y : {room.y, room.bottom()}) {
      const Pos corner{x, y};
      const auto has_door = [&](Dir dir) { return terrain[corner + dir] == Terrain::Door; };
      if (std::none_of(kStraightDirs.begin(), kStraightDirs.end(), has_door)) {
        terrain[corner] = Terrain::Wall;
      }
    }
  }
}

}  // namespace

std::vector<Rect> dig_rooms_and_corridors(Level& level, Rng& rng) {
  std::vector<Rect> rooms = scatter_rooms(level.terrain.size(), rng);
  for (const Rect& room : rooms) level.terrain.fill(room, Terrain::Floor);
  join_all(level.terrain, rooms, rng);
  for (int i = 0; i < kLoops; ++i) add_loop(level, rooms, rng);

  for (const Rect& room : rooms) {
    if (room.height < 5) continue;
    if (room.width >= 9 && rng.one_in(2)) {
      raise_pillars(level.terrain, room);
    } else if (rng.one_in(2)) {
      round_corners(level.terrain, room);
    }
  }
  return rooms;
}

}  // namespace rl
