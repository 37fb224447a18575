#include <algorithm>

#include "modes/heist/floors/stages.hpp"

namespace rl::heist::building {
namespace {

constexpr int kLeastStepsToStairs = 34;
constexpr int kLeastStepsToPrize = 16;
constexpr int kLeastDetour = 10;

Distances steps_over(const Grid<Terrain>& map, Pos source, Pos barred = {}) {
  return flood(map.size(), source,
               [&](Pos from, Dir dir) { return from + dir != barred && can_walk(map, from, dir); });
}

}  // namespace

bool has_good_ways(const House& house) {
  const Level& level = house.level;
  Grid<Terrain> map = level.terrain;
  for (const Lock& lock : level.locks) {
    if (map[lock.pos] == Terrain::Gate) map[lock.pos] = Terrain::OpenGate;
  }
  const Distances steps = steps_over(map, level.start);
  for (const Pos cell : inside_of(level)) {
    if (is_ground(map[cell]) && steps[cell] == kUnreached) return false;
  }
  const Pos prize = house.strongroom->at(Mark::Prize);
  return steps[level.exit] >= kLeastStepsToStairs && steps[prize] >= kLeastStepsToPrize &&
         steps[prize] + steps_over(map, prize)[level.exit] >= steps[level.exit] + kLeastDetour;
}

// A cell that cut the prize off would have to lie on every way to it, so one way is enough to try.
bool has_two_ways_to_prize(const House& house) {
  Grid<Terrain> map = house.level.terrain;
  for (const Lock& lock : house.level.locks) map[lock.pos] = Terrain::Door;
  const Pos start = house.level.start;
  const Pos prize = house.strongroom->at(Mark::Prize);
  return std::ranges::all_of(way_back(map, steps_over(map, start), prize), [&](Pos cell) {
    return cell == prize || house.entry->floor.contains(cell) ||
           steps_over(map, start, cell)[prize] != kUnreached;
  });
}

}  // namespace rl::heist::building
