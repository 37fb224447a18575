#include "protocol/aim.hpp"

#include <algorithm>
#include <cstdlib>

namespace rl {
namespace {

bool stops_flight(const Grid<Terrain>& map, Pos cell) {
  if (!map.contains(cell)) return true;
  return map[cell] != Terrain::Unknown && kind_of(map[cell]).solid;
}

// It clears whatever can be seen over, but for the outer wall.
bool stops_lob(const Grid<Terrain>& map, Pos cell) {
  return stops_flight(map, cell) &&
         (!map.bounds().grown(-1).contains(cell) || kind_of(map[cell]).opaque);
}

// Where the true line runs exactly between two cells, `lean` (0 or 1) picks the side.
std::vector<Pos> trace(const Grid<Terrain>& map, Pos from, Pos target, int range, int lean,
                       bool is_lobbed) {
  const Pos gap = target - from;
  const int length = distance(from, target);
  const auto along = [&](int whole, int step) {
    return sign(whole) * ((2 * std::abs(whole) * step + length - lean) / (2 * length));
  };
  std::vector<Pos> path;
  path.reserve(static_cast<std::size_t>(std::clamp(range, 0, map.width())));
  for (int step = 1; step <= range; ++step) {
    const Pos cell = from + Pos{along(gap.x, step), along(gap.y, step)};
    if (is_lobbed ? stops_lob(map, cell) : stops_flight(map, cell)) break;
    path.push_back(cell);
    // It can hit whoever stands in the doorway.
    if (map[cell] == Terrain::Door && !is_lobbed) break;
  }
  return path;
}

std::vector<Pos> better_trace(const Grid<Terrain>& map, Pos from, Pos target, int range,
                              bool is_lobbed) {
  if (from == target) return {};
  std::vector<Pos> path = trace(map, from, target, range, 0, is_lobbed);
  if (std::find(path.begin(), path.end(), target) != path.end()) return path;
  std::vector<Pos> other = trace(map, from, target, range, 1, is_lobbed);
  return other.size() > path.size() ? other : path;
}

}  // namespace

std::vector<Pos> flight_path(const Grid<Terrain>& map, Pos from, Pos target, int range) {
  return better_trace(map, from, target, range, false);
}

std::vector<Pos> lobbed_path(const Grid<Terrain>& map, Pos from, Pos target, int range) {
  std::vector<Pos> path = better_trace(map, from, target, range, true);
  const auto last = std::ranges::find_if(
      path, [&](Pos cell) { return cell == target || map[cell] == Terrain::Door; });
  if (last != path.end()) path.erase(last + 1, path.end());
  return path;
}

}  // namespace rl
