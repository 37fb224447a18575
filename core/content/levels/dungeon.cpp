#include "content/levels/dungeon.hpp"

#include "content/levels/joining.hpp"
#include "content/levels/place_items.hpp"
#include "content/levels/place_monsters.hpp"
#include "content/levels/set_pieces.hpp"
#include "content/levels/vaults.hpp"
#include "engine/items/random_items.hpp"

namespace rl {
namespace {

constexpr Size kLevelSize{78, 24};
constexpr int kVaultChance = 90;

// As near as can be to the east or the west end, so that the level lies ahead.
Pos pick_start(const Level& level, Rng& rng) {
  const Rect inside = inside_of(level);
  const bool from_west = rng.one_in(2);
  const auto suits = [&](Pos cell) {
    const auto is_floor = [&](Pos at) { return level.terrain[at] == Terrain::Floor; };
    return is_floor(cell) && is_floor(cell + Dir::North) && is_floor(cell + Dir::South);
  };
  for (int width = 12;; width += 4) {
    const Rect end{from_west ? inside.x : inside.right() + 1 - width, inside.y, width,
                   inside.height};
    if (const auto cell = pick_cell(rng, end.overlap(inside), suits)) return *cell;
  }
}

// Among the farther cells, so that every level must be crossed.
Pos pick_exit(const Level& level, Rng& rng) {
  const Distances steps = walking_distances(level, level.start);
  const auto remoteness = [&](Pos cell) {
    return level.terrain[cell] == Terrain::Floor ? steps[cell] : 0;
  };
  int farthest = 0;
  for (const Pos cell : inside_of(level)) farthest = std::max(farthest, remoteness(cell));
  return *pick_cell(rng, inside_of(level),
                    [&](Pos cell) { return remoteness(cell) * 4 >= farthest * 3; });
}

void place_ways(const Site& site, const Rooms& rooms) {
  Level& level = site.level;
  level.start = pick_start(level, site.rng);
  if (!site.is_deepest) {
    level.exit = pick_exit(level, site.rng);
    level.terrain[level.exit] = Terrain::StairsDown;
  } else {
    level.exit = rooms.front().centre();
    level.terrain[level.start] = Terrain::StairsUp;
    set_amulet_chamber(site, rooms.front());
  }
}

// The first thing that a player sees should be lit, and more than bare stone.
void dress_first_room(const Site& site, const Rect& room) {
  site.level.lamplit.fill(room, true);
  place_brazier(site, room);
  grow_patches(site, {.count = 2, .size = 10, .density = 70}, room);
}

void dress(const Site& site, const LevelKind& kind, const Rooms& rooms) {
  Level& level = site.level;
  level.scenery = {std::string(kind.name), kind.stone};
  for (const Rect& room : rooms) {
    if (site.rng.percent(kind.lamps)) level.lamplit.fill(room, true);
    if (site.depth == 1 && room.contains(level.start)) dress_first_room(site, room);
  }
  for (int i = 0; i < kind.braziers; ++i) place_brazier(site, inside_of(level));
  for (const Patches& patches : kind.patches) grow_patches(site, patches, inside_of(level));
}

void add_set_pieces(const Site& site, Rooms vacant) {
  const Level& level = site.level;
  if (site.depth == 1 || site.is_deepest) return;
  if (site.depth % 3 == 2) set_pedlar(site, vacant);
  std::erase_if(vacant, [&](const Rect& room) {
    return room.grown(kSafeRadius).contains(level.start) || room.contains(level.exit);
  });
  if (site.rng.percent(45)) set_guardroom(site, vacant);
  if (site.depth > 2 && site.rng.percent(20)) set_treasure_room(site, vacant);
}

void scatter_loot(const Site& site) {
  const Rect anywhere = inside_of(site.level);
  for (int left = site.rng.between(3, 5); left > 0; --left) place_gold(site, anywhere);
  for (int left = site.rng.between(2, 4); left > 0; --left) {
    place_item(site, random_item(site.content, site.rng), anywhere);
  }
  // By depth rather than by what has been found so far, which would tie one level to another.
  if (site.depth % 3 == 0)
    place_item(site, random_item(site.content, Category::Food, site.rng), anywhere);
}

Level dungeon_level(const Ruleset& rules, const LevelKind& kind, std::uint64_t seed, int depth) {
  Rng rng = Rng::stream(seed, "level", depth);
  Level level = solid_level(kLevelSize);
  const Rooms rooms = kind.dig(level, kind.hollow, rng);
  join_pockets(level, rng);

  // From here on, nothing is put where it could block a way.
  const Site site{level, depth, rng, rules.content, depth == rules.deepest};
  place_ways(site, rooms);
  dress(site, kind, rooms);
  add_set_pieces(site, rooms);
  scatter_loot(site);
  place_monsters(site);
  bed_down_strays(site);
  lay_traps(site);
  hide_doors(site);
  if (rng.percent(kVaultChance)) seal_vault(site);
  return level;
}

}  // namespace

LevelBuilder dungeon_of(std::span<const LevelKind> plan) {
  return [plan](const Ruleset& rules, std::uint64_t seed, int depth) {
    return dungeon_level(rules, level_kind_at(plan, seed, depth), seed, depth);
  };
}

}  // namespace rl
