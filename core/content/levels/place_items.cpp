#include "content/levels/place_items.hpp"

#include "content/levels/dungeon.hpp"
#include "content/tables.hpp"

namespace rl {
namespace {

struct Prize {
  std::string_view id;
  int weight = 1;
  int bonus = 0;
};

constexpr Prize kPrizes[] = {
    {"potion.healing", 4},
    {"potion.extra_healing", 3},
    {"potion.strength", 3},
    {"potion.haste", 2},
    {"scroll.enchant_weapon", 3},
    {"scroll.enchant_armour", 3},
    {"scroll.teleportation", 2},
    {"scroll.magic_mapping", 2},
    {"scroll.hold_monster", 2},
    {"wand.slowness"},
    {"wand.fire"},
    {"wand.lightning"},
    {"wand.banishment"},
    {"ring.stealth"},
    {"ring.regeneration"},
    {"ring.slow_digestion"},
    {.id = "ring.protection", .bonus = 1},
    {.id = "weapon.long_sword", .bonus = 1},
    {.id = "armour.chain_mail", .bonus = 1},
};

bool is_trapdoor(const TrapKind& kind) {
  return std::holds_alternative<Fall>(*kind.effects.begin());
}

// Secret doors hide short cuts and side rooms, never much of a level.
bool is_mostly_open(const Level& level) {
  const Distances steps = walking_distances(level, level.start);
  int ground = 0;
  int hidden = 0;
  for (const Pos cell : inside_of(level)) {
    if (!is_ground(level.terrain[cell])) continue;
    ++ground;
    if (steps[cell] == kUnreached) ++hidden;
  }
  return steps[level.exit] != kUnreached && hidden * 6 <= ground;
}

}  // namespace

void place_item(const Site& site, const Item& item, const Rect& area) {
  const auto cell = pick_cell(site.rng, area, [&](Pos at) { return is_bare(site.level, at); });
  if (cell) site.level.items.push_back({item, *cell});
}

void place_gold(const Site& site, const Rect& area) {
  place_item(site, {&item_kind("gold"), roll_gold(site.depth, site.rng)}, area);
}

std::vector<Item> choice_items(std::size_t count, Rng& rng) {
  std::vector<Item> items;
  while (items.size() < count) {
    const Prize& prize = *rng.pick_weighted(kPrizes, [](const Prize& one) { return one.weight; });
    const auto is_same = [&](const Item& item) { return item.kind->id == prize.id; };
    if (std::any_of(items.begin(), items.end(), is_same)) continue;
    Item& item = items.emplace_back(make_item(item_kind(prize.id), rng));
    item.cursed = false;
    item.bonus = std::max(item.bonus, prize.bonus);
  }
  return items;
}

void lay_traps(const Site& site) {
  if (!site.rng.percent(10 * site.depth)) return;
  Level& level = site.level;
  for (int left = site.rng.between(1, 2 + site.depth / 4); left > 0; --left) {
    const auto cell = pick_cell(site.rng, inside_of(level), [&](Pos at) {
      return level.terrain[at] == Terrain::Floor && is_in_the_open(level, at);
    });
    if (!cell) return;
    const TrapKind* kind = site.rng.pick_weighted(trap_kinds(), [&](const TrapKind& candidate) {
      return site.depth == kDungeonDepth && is_trapdoor(candidate) ? 0 : 1;
    });
    level.traps.push_back({kind, *cell});
  }
}

void hide_doors(const Site& site) {
  Level& level = site.level;
  const int chance = std::min(2 * (site.depth - 1), 15);
  int tries = 3;
  for (const Pos cell : inside_of(level)) {
    if (level.terrain[cell] != Terrain::Door || !site.rng.percent(chance)) continue;
    level.terrain[cell] = Terrain::SecretDoor;
    if (!is_mostly_open(level)) level.terrain[cell] = Terrain::Door;
    if (--tries == 0) return;
  }
}

}  // namespace rl
