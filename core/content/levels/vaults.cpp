#include "content/levels/vaults.hpp"

#include "content/levels/place_items.hpp"
#include "content/levels/place_monsters.hpp"
#include "engine/items/random_items.hpp"

namespace rl {
namespace {

// Tried in this order. The smallest still holds three items, gold and a guard.
constexpr Size kVaultSizes[] = {{5, 3}, {3, 3}, {3, 2}};

bool is_solid_rock(const Level& level, const Rect& area) {
  for (const Pos cell : area) {
    if (level.terrain[cell] != Terrain::Wall) return false;
  }
  return true;
}

bool is_within_reach(const Level& level, const Distances& steps, const Rect& floor) {
  return std::any_of(kStraightDirs.begin(), kStraightDirs.end(), [&](Dir dir) {
    Pos cell = floor.centre();
    while (floor.contains(cell)) cell = cell + dir;
    for (int rock = 0; rock < kThickestVaultWall; ++rock, cell = cell + dir) {
      if (level.terrain.value_or(cell, Terrain::Unknown) != Terrain::Wall) break;
    }
    return steps.value_or(cell, kUnreached) != kUnreached;
  });
}

std::optional<Rect> find_plot(const Site& site) {
  const Level& level = site.level;
  const Distances steps = walking_distances(level, level.start);
  for (const Size size : kVaultSizes) {
    const auto floor_at = [&](Pos cell) { return Rect{cell.x, cell.y, size.width, size.height}; };
    const Rect corners{1, 1, level.terrain.width() - size.width - 1,
                       level.terrain.height() - size.height - 1};
    const auto corner = pick_cell(site.rng, corners, [&](Pos cell) {
      const Rect floor = floor_at(cell);
      return is_solid_rock(level, floor.grown(1)) && is_within_reach(level, steps, floor);
    });
    if (corner) return floor_at(*corner);
  }
  return std::nullopt;
}

void lay_out_offers(const Site& site, const Rect& floor) {
  Pos cell{floor.centre().x - 1, floor.y};
  for (const Item& item : random_prizes(site.content, 3, site.rng)) {
    site.level.items.push_back({.item = item, .pos = cell, .offered = true});
    ++cell.x;
  }
}

}  // namespace

void seal_vault(const Site& site) {
  const std::optional<Rect> floor = find_plot(site);
  if (!floor) return;
  Level& level = site.level;
  level.terrain.fill(*floor, Terrain::Floor);
  level.lamplit.fill(*floor, true);
  level.vaults.push_back({*floor});

  const bool has_offers = site.rng.percent(40);
  if (has_offers) lay_out_offers(site, *floor);
  // Never a few coins: the hero has paid in blood to get here.
  const int piles = has_offers ? 1 : 3;
  const int gold = piles * (20 + 5 * site.depth) + roll_gold(site.depth, site.rng);
  level.items.push_back({{&item_kind(site.content, "gold"), gold}, floor->centre()});
  if (site.depth > 1 && site.rng.percent(has_offers ? 70 : 40))
    post_sentry(site, Duty::Guard, *floor);
}

}  // namespace rl
