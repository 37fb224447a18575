#include "content/levels/room_shapes.hpp"

namespace rl {
namespace {

constexpr int kRoomAttempts = 150;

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

int odd_between(Rng& rng, int low, int high) {
  return rng.between(low / 2, (high - 1) / 2) * 2 + 1;
}

Rooms scatter_rooms(Size map, const RoomPlan& plan, Rng& rng) {
  Rooms rooms;
  for (int attempt = 0; attempt < kRoomAttempts && rooms.size() < plan.most; ++attempt) {
    Rect room;
    room.width = odd_between(rng, plan.smallest.width, plan.largest.width);
    room.height = odd_between(rng, plan.smallest.height, plan.largest.height);
    room.x = odd_between(rng, plan.margin, map.width - plan.margin - room.width);
    room.y = odd_between(rng, plan.margin, map.height - plan.margin - room.height);
    const auto crowds = [&](const Rect& other) {
      return !room.grown(plan.spacing).overlap(other).empty();
    };
    if (std::none_of(rooms.begin(), rooms.end(), crowds)) rooms.push_back(room);
  }
  return rooms;
}

void build_hut(Grid<Terrain>& terrain, const Rect& room, Rng& rng) {
  const Rect walls = room.grown(1);
  terrain.fill(walls.grown(1), Terrain::Floor);
  terrain.fill(walls, Terrain::Wall);
  terrain.fill(room, Terrain::Floor);
  for (const int x : {walls.x, walls.right()}) {
    terrain[{x, rng.between(room.y, room.bottom())}] = Terrain::Door;
  }
}

void fill_rounded(Grid<Terrain>& terrain, const Rect& area, Terrain filling) {
  terrain.fill({area.x + 1, area.y, area.width - 2, area.height}, filling);
  terrain.fill({area.x, area.y + 1, area.width, area.height - 2}, filling);
}

void vary_rooms(Grid<Terrain>& terrain, const Rooms& rooms, Terrain hollow, Rng& rng) {
  for (const Rect& room : rooms) {
    if (room.height < 5) continue;
    if (room.width >= 9 && rng.one_in(2)) {
      raise_pillars(terrain, room);
    } else if (room.width >= 7 && rng.one_in(2)) {
      fill_rounded(terrain, {room.x + 2, room.y + 1, room.width - 4, room.height - 2}, hollow);
    } else {
      round_corners(terrain, room);
    }
  }
}

}  // namespace rl
