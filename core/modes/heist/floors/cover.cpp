#include "modes/heist/floors/cover.hpp"

#include <array>

#include "engine/world/paths.hpp"

namespace rl::heist::building {
namespace {

constexpr int kCostOfCoveredStep = 8;

}  // namespace

std::vector<Pos> safest_way(const House& house, const Cover& cover) {
  const Exits exits = exits_over(with_gate_open(house), kWalking);
  const Pos start = house.level.start;
  Grid<Pos> next(kFloorSize);
  Grid<bool> found(kFloorSize, false);
  // A step costs the same from every side, so the first way into a cell is the cheapest.
  std::array<std::vector<Pos>, kCostOfCoveredStep + 1> due;
  due[0].push_back(house.level.exit);
  found[house.level.exit] = true;
  for (std::size_t cost = 0; !found[start]; ++cost) {
    std::vector<Pos>& now = due[cost % due.size()];
    for (const Pos from : now) {
      for (std::size_t way = 0; way < kAllDirs.size(); ++way) {
        const Pos to = from + kAllDirs[way];
        if ((exits[from] & (1U << way)) == 0 || found[to]) continue;
        found[to] = true;
        next[to] = from;
        due[(cost + (cover[to] == 0 ? 1 : kCostOfCoveredStep)) % due.size()].push_back(to);
      }
    }
    now.clear();
  }
  std::vector<Pos> way = {start};
  while (way.back() != house.level.exit) way.push_back(next[way.back()]);
  return way;
}

int guarded_places_on(std::span<const Pos> way, const Cover& cover) {
  int places = 0;
  std::uint32_t met = 0;
  for (const Pos cell : way) {
    if (cover[cell] != 0 && (cover[cell] & met) == 0) ++places;
    met |= cover[cell];
  }
  return places;
}

}  // namespace rl::heist::building
