#include "content/levels/dungeon.hpp"

#include "base/table.hpp"
#include "content/levels/rooms.hpp"
#include "content/tables.hpp"

namespace rl {
namespace {

constexpr Size kLevelSize{78, 24};

Pos free_cell_in(const Level& level, const Rect& room, Rng& rng) {
  std::vector<Pos> free;
  for (const Pos cell : room) {
    const bool bare = level.terrain[cell] == Terrain::Floor && item_at(level, cell) == nullptr;
    if (bare && monster_at(level, cell) == nullptr) free.push_back(cell);
  }
  return rng.pick(free);
}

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

void stock_room(Level& level, const Rect& room, int depth, Rng& rng) {
  const bool has_gold = rng.one_in(2);
  if (has_gold) {
    const Item gold{row_with_id(item_kinds(), "gold"), rng.between(2, 51 + 10 * depth)};
    level.items.push_back({gold, free_cell_in(level, room, rng)});
  }
  if (!rng.percent(has_gold ? 80 : 40)) return;
  const MonsterKind* kind = rng.pick_weighted(monster_kinds(), [&](const MonsterKind& candidate) {
    return depth >= candidate.first_depth && depth <= candidate.last_depth ? 1 : 0;
  });
  const Pos cell = free_cell_in(level, room, rng);
  level.monsters.push_back(make_monster(*kind, cell, rng));
}

}  // namespace

Level dungeon_level(std::uint64_t seed, int depth) {
  Rng rng = Rng::stream(seed, "level", depth);
  Level level = solid_level(kLevelSize);
  const std::vector<Rect> rooms = dig_rooms_and_corridors(level, rng);

  level.start = free_cell_in(level, rooms.front(), rng);
  level.exit = distant_cell(level, rng);
  if (depth < kDungeonDepth) level.terrain[level.exit] = Terrain::StairsDown;

  for (const Rect& room : rooms) {
    if (rng.percent(75 - 4 * depth)) level.lamplit.fill(room, true);
    if (!room.contains(level.start)) stock_room(level, room, depth, rng);
  }
  return level;
}

}  // namespace rl
