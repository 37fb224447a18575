#include "protocol/earshot.hpp"

#include <array>
#include <vector>

namespace rl {
namespace {

constexpr int kThroughADoor = 3;
constexpr std::size_t kUsualEarshot = 120;  // In cells.

// 0 if sound cannot enter it.
constexpr int cost_to_enter(Terrain terrain) {
  if (terrain == Terrain::Door || terrain == Terrain::LockedDoor || terrain == Terrain::WedgedDoor)
    return kThroughADoor;
  return terrain != Terrain::Unknown && kind_of(terrain).solid && kind_of(terrain).opaque ? 0 : 1;
}

constexpr auto kCostsToEnter = [] {
  std::array<std::int8_t, std::size(kTerrains)> costs{};
  for (const Terrain terrain : all_of<Terrain>())
    costs[index_of(terrain)] = static_cast<std::int8_t>(cost_to_enter(terrain));
  return costs;
}();

}  // namespace

Grid<std::int8_t> earshot(const Grid<Terrain>& map, Pos origin, int reach) {
  return earshot(map, {&origin, 1}, reach);
}

Grid<std::int8_t> earshot(const Grid<Terrain>& map, std::span<const Pos> origins, int reach) {
  Grid<std::int8_t> volumes(map.size(), -1);
  if (reach <= 0) return volumes;
  const Rect bounds = map.bounds();
  const Terrain* terrain = &map[0];
  std::int8_t* left = &volumes[0];
  const auto cost_at = [terrain](int cell) { return kCostsToEnter[index_of(terrain[cell])]; };
  std::vector<Pos> queue;
  queue.reserve(kUsualEarshot);
  for (const Pos origin : origins)
    volumes[queue.emplace_back(origin)] = static_cast<std::int8_t>(reach);
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Pos from = queue[next];
    const int cell = from.y * bounds.width + from.x;
    const std::int8_t here = left[cell];
    const bool is_on_edge = !bounds.grown(-1).contains(from);
#pragma GCC unroll 8
    for (const Pos step : kDirOffsets) {
      if (is_on_edge && !bounds.contains(from + step)) continue;
      const int to = cell + step.y * bounds.width + step.x;
      if (left[to] >= here - 1) continue;  // The usual answer, and a cheap one.
      const int volume = here - cost_at(to);
      if (volume == here || volume <= left[to]) continue;
      if (cost_at(to - step.x) + cost_at(cell + step.x) == 0) continue;
      left[to] = static_cast<std::int8_t>(volume);
      if (volume > 0) queue.push_back(from + step);
    }
  }
  return volumes;
}

}  // namespace rl
