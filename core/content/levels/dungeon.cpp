#include "content/levels/dungeon.hpp"

#include "content/levels/rooms.hpp"
#include "content/levels/stocking.hpp"
#include "content/tables.hpp"

namespace rl {
namespace {

constexpr Size kLevelSize{78, 24};

// Among the farther cells, so that every level must be crossed.
Pos distant_cell(const Level& level, Rng& rng) {
  const Distances steps = walking_distances(level, level.start);
  const auto remoteness = [&](Pos cell) {
    return level.terrain[cell] == Terrain::Floor ? steps[cell] : 0;
  };
  int farthest = 0;
  for (const Pos cell : steps.bounds()) farthest = std::max(farthest, remoteness(cell));
  std::vector<Pos> distant;
  for (const Pos cell : steps.bounds()) {
    if (remoteness(cell) * 3 >= farthest * 2) distant.push_back(cell);
  }
  return rng.pick(distant);
}

void stock_room(const Site& site, const Rect& room) {
  const bool has_gold = site.rng.one_in(2);
  if (has_gold) place_gold(site, room);
  if (site.rng.percent(has_gold ? 80 : 40)) place_monster_of_depth(site, site.depth, room);
}

void scatter_items(const Site& site, const std::vector<Rect>& rooms) {
  for (int left = site.rng.between(3, 5); left > 0; --left) {
    const Item item = random_item(site.rng);
    place_item(site, item, site.rng.pick(rooms));
  }
  // By depth rather than by what has been found so far, which would tie one level to another.
  if (site.depth % 3 == 0) place_item(site, random_item(Category::Food, site.rng), rooms.front());
}

void place_way_on(Level& level, int depth) {
  if (depth < kDungeonDepth) {
    level.terrain[level.exit] = Terrain::StairsDown;
    return;
  }
  level.items.push_back({{&item_kind("amulet")}, level.exit});
  level.terrain[level.start] = Terrain::StairsUp;
}

}  // namespace

Level dungeon_level(std::uint64_t seed, int depth) {
  Rng rng = Rng::stream(seed, "level", depth);
  Level level = solid_level(kLevelSize);
  const std::vector<Rect> rooms = dig_rooms_and_corridors(level, rng);

  const Site site{level, depth, rng};
  level.start = *bare_cell_in(site, rooms.front());
  level.exit = distant_cell(level, rng);
  place_way_on(level, depth);

  for (const Rect& room : rooms) {
    if (rng.percent(75 - 4 * depth)) level.lamplit.fill(room, true);
    if (!room.contains(level.start)) stock_room(site, room);
  }
  scatter_items(site, rooms);
  lay_traps(site);
  hide_doors(site);
  return level;
}

}  // namespace rl
