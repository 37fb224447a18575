#include "protocol/aim.hpp"

#include <cstdlib>

namespace rl {
namespace {

bool stops_flight(const Grid<Terrain>& map, Pos cell) {
  if (!map.contains(cell)) return true;
  return map[cell] != Terrain::Unknown && kind_of(map[cell]).solid;
}

// Where the true line runs exactly between two cells, `lean` (0 or 1) picks the side.
std::vector<Pos> trace(const Grid<Terrain>& map, Pos from, Pos target, int range, int lean) {
  const Pos gap = target - from;
  const int length = distance(from, target);
  const auto along = [&](int whole, int step) {
    return sign(whole) * ((2 * std::abs(whole) * step + length - lean) / (2 * length));
  };
  std::vector<Pos> path;
  for (int step = 1; step <= range; ++step) {
    const Pos cell = from + Pos{along(gap.x, step), along(gap.y, step)};
    if (stops_flight(map, cell)) break;
    path.push_back(cell);
    if (map[cell] == Terrain::Door) break;  // It can hit whoever stands in the doorway.
  }
  return path;
}

}  // namespace

std::vector<Pos> flight_path(const Grid<Terrain>& map, Pos from, Pos target, int range) {
  if (from == target) return {};
  std::vector<Pos> path = trace(map, from, target, range, 0);
  if (std::find(path.begin(), path.end(), target) != path.end()) return path;
  std::vector<Pos> other = trace(map, from, target, range, 1);
  return other.size() > path.size() ? other : path;
}

std::vector<Pos> lobbed_path(const Grid<Terrain>& map, Pos from, Pos target, int range) {
  Grid<Terrain> clear = map;
  for (const Pos cell : square_around(from, range).overlap(map.bounds().grown(-1))) {
    if (!kind_of(map[cell]).opaque || map[cell] == Terrain::Door) clear[cell] = Terrain::Floor;
  }
  std::vector<Pos> path;
  for (const Pos cell : flight_path(clear, from, target, range)) {
    path.push_back(cell);
    if (cell == target || map[cell] == Terrain::Door) break;
  }
  return path;
}

}  // namespace rl
