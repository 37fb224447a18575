#include "bots/descent/exploring.hpp"

#include <algorithm>

#include "protocol/routes.hpp"

namespace rl {
namespace {

constexpr int kLootFirst = 4;  // By this many steps.

// Worth a visit, by how much is unseen around it: the shadow of a pillar is not.
bool is_frontier(const Situation& now, Pos cell, int least_unseen) {
  const Grid<Terrain>& map = now.view.map;
  if (!is_ground(map[cell]) || now.notes.visits[cell] > 0 || !borders_unknown(now.view, cell))
    return false;
  for (const Pos near : square_around(cell, 2).overlap(map.bounds().grown(-1)))
    least_unseen -= map[near] == Terrain::Unknown ? 1 : 0;
  return least_unseen <= 0;
}

// The way on always lies at the far end of a level.
int lag_of(const Situation& now, Pos cell) {
  const int width = now.view.map.width();
  return now.notes.entrance.x < width / 2 ? width - cell.x : cell.x;
}

}  // namespace

Choice explore(const Situation& now, Terms terms, int least_unseen) {
  const bool hurried = least_unseen > 0 && is_in_a_hurry(now);
  Grid<bool> loot(now.view.map.size());
  for (const FloorItemView& item : now.view.items) loot[item.pos] = loot[item.pos] || !item.left;
  terms.fighting_through = true;
  const bool seeking = !hurried || !now.notes.stairs;
  if (!seeking) terms.most_cost = kShortDetour;
  const int berth = least_unseen == 0 ? -1 : 2;
  const auto appeal = [&](Pos cell, int /*steps*/) -> std::optional<int> {
    const bool wanted = loot[cell] || (seeking && is_frontier(now, cell, least_unseen));
    if (!wanted || is_near_lair(now, cell, berth) || is_known_hazard(now.view, cell))
      return std::nullopt;
    if (!hurried || !seeking) return loot[cell] ? 0 : kLootFirst;
    return std::max(0, lag_of(now, cell) - (loot[cell] ? kShortDetour : 0)) / 2;
  };
  return set_out(now, find_way(now, terms, appeal));
}

Choice search_walls(const Situation& now) {
  Grid<bool>& searched = now.notes.searched;
  if (!searched[now.hero.pos]) {
    searched.fill(square_around(now.hero.pos, 1), true);
    return Search{};
  }
  const std::optional<Way> way = find_nearest(
      now, {}, [&](Pos cell) { return !searched[cell] && is_ground(now.view.map[cell]); });
  if (!way) searched.fill(false);
  return set_out(now, way);
}

}  // namespace rl
