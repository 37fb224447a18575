#include "protocol/earshot.hpp"

#include <vector>

namespace rl {
namespace {

constexpr int kThroughADoor = 3;

// 0 if sound cannot enter it.
int cost_to_enter(Terrain terrain) {
  if (terrain == Terrain::Door || terrain == Terrain::LockedDoor || terrain == Terrain::WedgedDoor)
    return kThroughADoor;
  return terrain != Terrain::Unknown && kind_of(terrain).solid && kind_of(terrain).opaque ? 0 : 1;
}

}  // namespace

Grid<std::int8_t> earshot(const Grid<Terrain>& map, Pos origin, int reach) {
  Grid<std::int8_t> left(map.size(), -1);
  if (reach <= 0) return left;
  const auto cost_at = [&](Pos cell) { return cost_to_enter(map.value_or(cell, Terrain::Wall)); };
  left[origin] = static_cast<std::int8_t>(reach);
  std::vector<Pos> queue = {origin};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Pos from = queue[next];
    for (const Dir dir : kAllDirs) {
      const Pos to = from + dir;
      if (cost_at(to) == 0 || cost_at({from.x, to.y}) + cost_at({to.x, from.y}) == 0) continue;
      const int volume = left[from] - cost_at(to);
      if (volume <= left[to]) continue;
      left[to] = static_cast<std::int8_t>(volume);
      queue.push_back(to);
    }
  }
  return left;
}

}  // namespace rl
