#include "content/levels/place_items.hpp"

#include "engine/items/random_items.hpp"

namespace rl {
namespace {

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
  place_item(site, {&item_kind(site.content, "gold"), roll_gold(site.depth, site.rng)}, area);
}

void lay_traps(const Site& site) {
  if (!site.rng.percent(10 * site.depth)) return;
  Level& level = site.level;
  for (int left = site.rng.between(1, 2 + site.depth / 4); left > 0; --left) {
    const auto cell = pick_cell(site.rng, inside_of(level), [&](Pos at) {
      return level.terrain[at] == Terrain::Floor && is_in_the_open(level, at);
    });
    if (!cell) return;
    const TrapKind* kind =
        site.rng.pick_weighted(site.content.traps, [&](const TrapKind& candidate) {
          return site.is_deepest && is_trapdoor(candidate) ? 0 : 1;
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
