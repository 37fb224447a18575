#include "content/levels/diggers.hpp"
#include "content/levels/room_shapes.hpp"

// Binary space partition: cut the map in two, and each part again, until the parts are hall-sized.
namespace rl {
namespace {

constexpr Size kSmallest{9, 5};
constexpr Size kLargest{25, 15};

int area_of(const Rect& room) { return room.width * room.height; }
bool is_great(const Rect& room) { return room.width >= 11 && room.height >= 8; }

// A wall one cell thick is left along each cut.
void partition(const Rect& area, Rooms& parts, Rng& rng) {
  if (area.width > kLargest.width) {
    const int west = rng.between(kSmallest.width, area.width - 1 - kSmallest.width);
    partition({area.x, area.y, west, area.height}, parts, rng);
    partition({area.x + west + 1, area.y, area.width - west - 1, area.height}, parts, rng);
  } else if (area.height > kLargest.height) {
    const int north = rng.between(kSmallest.height, area.height - 1 - kSmallest.height);
    partition({area.x, area.y, area.width, north}, parts, rng);
    partition({area.x, area.y + north + 1, area.width, area.height - north - 1}, parts, rng);
  } else {
    parts.push_back(area);
  }
}

// An arch between two great halls; otherwise a door.
void open_shared_wall(Grid<Terrain>& terrain, const Rect& a, const Rect& b) {
  const Rect wall = a.grown(1).overlap(b.grown(1));
  if (wall.empty() || area_of(wall) < 5) return;
  if (is_great(a) && is_great(b)) {
    terrain.fill(square_around(wall.centre(), 1).overlap(wall), Terrain::Floor);
  } else {
    terrain[wall.centre()] = Terrain::Door;
  }
}

void raise_colonnades(Grid<Terrain>& terrain, const Rect& area) {
  for (int x = area.x + 1; x < area.centre().x - 1; x += 3) {
    for (const int y : {area.y + 1, area.bottom() - 1}) {
      terrain[{x, y}] = terrain[{area.right() - (x - area.x), y}] = Terrain::Wall;
    }
  }
}

// The ledge is the long, quiet way. A causeway is short, but passes the fire on the island.
void flood_hall(Grid<Terrain>& terrain, const Rect& hall, Terrain hollow, Rng& rng) {
  const Rect lake = hall.grown(-1);
  const Pos centre = lake.centre();
  fill_rounded(terrain, lake, hollow);
  raise_colonnades(terrain, lake);
  if (lake.height < 8 || rng.one_in(4)) return;
  if (rng.one_in(2)) terrain.fill({lake.x, centre.y, lake.width, 1}, Terrain::Corridor);
  const int reach = lake.width / 5;
  terrain.fill({centre.x - reach, centre.y - 1, 2 * reach + 1, 3}, Terrain::Floor);
  if (rng.percent(60)) terrain[centre] = Terrain::Brazier;
}

}  // namespace

Rooms dig_halls(Level& level, Terrain hollow, Rng& rng) {
  Rooms halls;
  partition(inside_of(level), halls, rng);
  // The smallest parts stay rock, which breaks up the outline and leaves space for a vault.
  const auto smaller = [](const Rect& a, const Rect& b) { return area_of(a) < area_of(b); };
  for (std::size_t left = halls.size() / 4; left > 0; --left) {
    halls.erase(std::min_element(halls.begin(), halls.end(), smaller));
  }
  for (std::size_t i = 0; i < halls.size(); ++i) {
    level.terrain.fill(halls[i], Terrain::Floor);
    if (is_great(halls[i])) {
      flood_hall(level.terrain, halls[i], hollow, rng);
    } else {
      raise_colonnades(level.terrain, halls[i]);
    }
    for (std::size_t j = 0; j < i; ++j) open_shared_wall(level.terrain, halls[i], halls[j]);
  }
  return halls;
}

}  // namespace rl
