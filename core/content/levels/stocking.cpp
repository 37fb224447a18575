#include "content/levels/stocking.hpp"

#include "content/levels/dungeon.hpp"
#include "content/tables.hpp"
#include "engine/monsters/spawning.hpp"

namespace rl {
namespace {

bool is_bare(const Level& level, Pos cell) {
  return level.terrain[cell] == Terrain::Floor && cell != level.start && cell != level.exit &&
         item_at(level, cell) == nullptr && monster_at(level, cell) == nullptr &&
         trap_at(level, cell) == nullptr;
}

bool can_be_walked_round(const Level& level, Pos cell) {
  return std::all_of(kAllDirs.begin(), kAllDirs.end(), [&](Dir dir) {
    return level.terrain[cell + dir] == Terrain::Floor && trap_at(level, cell + dir) == nullptr;
  });
}

bool is_trapdoor(const TrapKind& kind) {
  return std::holds_alternative<Fall>(*kind.effects.begin());
}

}  // namespace

std::optional<Pos> bare_cell_in(const Site& site, const Rect& area) {
  std::vector<Pos> cells;
  for (const Pos cell : area) cells.push_back(cell);
  while (!cells.empty()) {
    std::swap(cells[site.rng.below(static_cast<int>(cells.size()))], cells.back());
    if (is_bare(site.level, cells.back())) return cells.back();
    cells.pop_back();
  }
  return std::nullopt;
}

void place_item(const Site& site, const Item& item, const Rect& area) {
  if (const auto cell = bare_cell_in(site, area)) site.level.items.push_back({item, *cell});
}

void place_gold(const Site& site, const Rect& area) {
  place_item(site, {&item_kind("gold"), roll_gold(site.depth, site.rng)}, area);
}

void place_monster(const Site& site, const MonsterKind& kind, const Rect& area) {
  const std::optional<Pos> cell = bare_cell_in(site, area);
  if (!cell) return;
  Monster& monster = site.level.monsters.emplace_back(make_monster(kind, *cell, site.rng));
  if (site.rng.percent(kind.loot)) monster.pack.push_back(random_item(site.rng));
  for (int i = 0; i < kind.purse; ++i) monster.gold += roll_gold(site.depth, site.rng);
  if (has(monster, Trait::Mimic)) monster.disguise = random_item(site.rng);
}

void place_monster_of_depth(const Site& site, int depth, const Rect& area) {
  place_monster(site, *pick_monster(monster_kinds(), std::min(depth, kDungeonDepth), site.rng),
                area);
}

void lay_traps(const Site& site) {
  if (!site.rng.percent(10 * site.depth)) return;
  int wanted = site.rng.between(1, 2 + site.depth / 4);
  for (int attempt = 0; attempt < 30 && wanted > 0; ++attempt) {
    const std::optional<Pos> cell = bare_cell_in(site, site.level.terrain.bounds());
    if (!cell || !can_be_walked_round(site.level, *cell)) continue;
    const TrapKind* kind = site.rng.pick_weighted(trap_kinds(), [&](const TrapKind& candidate) {
      return site.depth == kDungeonDepth && is_trapdoor(candidate) ? 0 : 1;
    });
    site.level.traps.push_back({kind, *cell});
    --wanted;
  }
}

void hide_doors(const Site& site) {
  Level& level = site.level;
  const int chance = std::min(2 * (site.depth - 1), 15);
  for (const Pos cell : level.terrain.bounds()) {
    if (level.terrain[cell] != Terrain::Door || !site.rng.percent(chance)) continue;
    level.terrain[cell] = Terrain::SecretDoor;
    if (walking_distances(level, level.start)[level.exit] == kUnreached)
      level.terrain[cell] = Terrain::Door;
  }
}

}  // namespace rl
