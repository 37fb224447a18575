#include <algorithm>

#include "engine/world/paths.hpp"
#include "modes/heist/floors/stages.hpp"

namespace rl::heist::building {
namespace {

constexpr int kMostStepsToStairs = 72;
constexpr int kLeastStepsToPrize = 16;
constexpr int kLeastDetour = 6;
constexpr int kLeastStepsWithFlame = 28;
constexpr int kBesideTheWay = 4;

// The Gloam are there to be seen fleeing.
bool is_a_long_way_out(const House& house, Pos flame) {
  const std::vector<Pos> way = shortest_way(with_locks_open(house), flame, house.level.exit);
  return std::ssize(way) > kLeastStepsWithFlame &&
         std::ranges::all_of(house.dens, [&](const Room* den) {
           return std::ranges::any_of(
               way, [&](Pos cell) { return den->floor.grown(kBesideTheWay).contains(cell); });
         });
}

}  // namespace

bool has_good_ways(House& house, Rng& /*rng*/) {
  const Level& level = house.level;
  const Grid<Terrain> map = with_gate_open(house);
  const Distances steps = steps_over(map, level.start);
  const int direct = steps[level.exit];
  if (direct < kLeastStepsToStairs || direct > kMostStepsToStairs) return false;
  for (const Pos cell : inside_of(level)) {
    if (steps[cell] != kUnreached) continue;
    const auto is_reached = [&](Dir dir) {
      return steps[cell + dir] != kUnreached && !cuts_corner(map, cell + dir, cell);
    };
    const bool is_worked = map[cell] == Terrain::Coffer || map[cell] == Terrain::Bell;
    if (is_ground(map[cell]) || (is_worked && std::ranges::none_of(kAllDirs, is_reached)))
      return false;
  }
  const Pos prize = house.strongroom->at(Mark::Prize);
  if (steps_between(with_locks_open(house), level.start, level.exit) < kLeastStepsToStairs)
    return false;
  return steps[prize] >= kLeastStepsToPrize &&
         steps[prize] + steps_between(map, prize, level.exit) >= direct + kLeastDetour &&
         (!house.is_last() || is_a_long_way_out(house, prize));
}

// A cell that cut the prize off would have to lie on every way to it, so each way that is found
// clears all the cells that it misses.
bool has_two_ways_to_prize(House& house, Rng& /*rng*/) {
  const Grid<Terrain> map = with_locks_open(house);
  const Exits exits = exits_over(map, kWalking);
  const Pos start = house.level.start;
  const Pos prize = house.strongroom->at(Mark::Prize);
  std::vector<Pos> suspects = shortest_way(map, start, prize);
  std::erase_if(suspects, [&](Pos cell) { return cell == prize || cell == start; });
  while (!suspects.empty()) {
    const Pos shut = suspects.back();
    const Distances steps = distances_over(exits, start, {.until = prize, .avoid = {&shut, 1}});
    if (steps[prize] == kUnreached) return false;
    const std::vector<Pos> way = way_back(map, steps, prize, start);
    std::erase_if(suspects, [&](Pos cell) { return std::ranges::count(way, cell) == 0; });
  }
  return true;
}

}  // namespace rl::heist::building
