#include "content/levels/decorate.hpp"

namespace rl {
namespace {

// Sideways twice, because a cell is about twice as tall as it is wide.
constexpr Dir kSpread[] = {Dir::North, Dir::South, Dir::East, Dir::East, Dir::West, Dir::West};

bool is_plain_floor(const Level& level, Pos cell) {
  return level.terrain[cell] == Terrain::Floor && distance(cell, level.start) > 1 &&
         cell != level.exit;
}

// Eden growth: again and again, take in a random cell from the patch's edge. The first half to be
// taken are its heart.
void grow_patch(const Site& site, const Patches& patches, Pos seed) {
  const int size = site.rng.between(patches.size / 2, patches.size);
  std::vector<Pos> edge{seed};
  for (int grown = 0; grown < size && !edge.empty();) {
    std::swap(edge[static_cast<std::size_t>(site.rng.below(static_cast<int>(edge.size())))],
              edge.back());
    const Pos cell = edge.back();
    edge.pop_back();
    if (!is_plain_floor(site.level, cell)) continue;
    if (++grown <= size / 2) {
      site.level.terrain[cell] = patches.heart;
    } else if (site.rng.percent(patches.density)) {
      site.level.terrain[cell] = patches.fringe;
    }
    for (const Dir dir : kSpread) edge.push_back(cell + dir);
  }
}

}  // namespace

void grow_patches(const Site& site, const Patches& patches, const Rect& area) {
  const auto suits = [&](Pos cell) { return is_plain_floor(site.level, cell); };
  for (int i = 0; i < patches.count; ++i) {
    if (const auto seed = pick_cell(site.rng, area, suits)) grow_patch(site, patches, *seed);
  }
}

void place_brazier(const Site& site, const Rect& area) {
  Level& level = site.level;
  const auto suits = [&](Pos cell) {
    return is_plain_floor(level, cell) && is_in_the_open(level, cell);
  };
  if (const auto cell = pick_cell(site.rng, area, suits)) level.terrain[*cell] = Terrain::Brazier;
}

}  // namespace rl
