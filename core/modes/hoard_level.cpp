#include "modes/hoard_level.hpp"

#include "engine/items/random_items.hpp"

namespace rl {
namespace {

constexpr Size kHoardSize{40, 23};
constexpr int kPlacements = 60;
constexpr std::size_t kMostChambers = 9;

Pos cell_in(const Rect& area, Rng& rng) {
  const int x = rng.between(area.x, area.right());
  return {x, rng.between(area.y, area.bottom())};
}

std::vector<Rect> place_chambers(Rng& rng) {
  std::vector<Rect> rooms;
  for (int attempt = 0; attempt < kPlacements && rooms.size() < kMostChambers; ++attempt) {
    Rect room;
    room.width = rng.between(3, 9);
    room.height = rng.between(3, 5);
    room.x = rng.between(1, kHoardSize.width - 1 - room.width);
    room.y = rng.between(1, kHoardSize.height - 1 - room.height);
    const auto touches = [&](const Rect& other) { return !room.grown(2).overlap(other).empty(); };
    if (std::none_of(rooms.begin(), rooms.end(), touches)) rooms.push_back(room);
  }
  return rooms;
}

// Dug only if it meets a room, so some rooms are left sealed.
void try_passage(Level& level, Pos from, Dir dir) {
  std::vector<Pos> passage;
  for (Pos cell = from + dir; inside_of(level).contains(cell); cell = cell + dir) {
    if (level.terrain[cell] == Terrain::Floor) {
      for (const Pos dug : passage) {
        if (level.terrain[dug] == Terrain::Wall) level.terrain[dug] = Terrain::Corridor;
      }
      level.terrain[passage.back()] = Terrain::Door;
      return;
    }
    passage.push_back(cell);
  }
}

Pos unclaimed_cell(const Level& level, const Rect& room, Rng& rng) {
  Pos cell = cell_in(room, rng);
  while (item_at(level, cell) != nullptr || monster_at(level, cell) != nullptr)
    cell = cell_in(room, rng);
  return cell;
}

}  // namespace

Level hoard_level(const Ruleset& rules, std::uint64_t seed, int depth) {
  Rng rng = Rng::stream(seed, "hoard", depth);
  Level level = solid_level(kHoardSize);
  level.scenery.stone = Hue::Brown;
  level.lamplit.fill(true);

  const std::vector<Rect> rooms = place_chambers(rng);
  for (const Rect& room : rooms) level.terrain.fill(room, Terrain::Floor);
  for (const Rect& room : rooms) {
    const Pos within = cell_in(room, rng);
    try_passage(level, {room.right(), within.y}, Dir::East);
    try_passage(level, {within.x, room.bottom()}, Dir::South);

    const Item gold{&item_kind(rules.content, "gold"), rng.between(20, 99)};
    level.items.push_back({gold, cell_in(room, rng)});
    // The hero starts in the first room, with no gold to pay off anything worse than a spider.
    const int rank = level.monsters.empty() ? 0 : rng.below(std::size(kHoardMonsters));
    const MonsterKind& kind = kHoardMonsters[rank];
    const Pos lair = unclaimed_cell(level, room, rng);
    level.monsters.emplace_back(make_monster(kind, lair, rng)).mood = Mood::Resting;
  }
  level.start = level.exit = unclaimed_cell(level, rooms.front(), rng);
  return level;
}

}  // namespace rl
