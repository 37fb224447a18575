#include "engine/paths.hpp"

#include <bit>

namespace rl {
namespace {

constexpr std::size_t kUsualQueue = 256;

// A set of the cells around one cell has a bit for each, in the order of kAllDirs.
class Neighbours {
 public:
  explicit Neighbours(const Grid<Terrain>& terrain) {
    for (std::size_t i = 0; i < kAllDirs.size(); ++i)
      offsets_[i] = terrain.index_of(offset_of(kAllDirs[i]));
  }

  // `bits_at` gives 1 for a cell that belongs. Written out, as the wasm build unrolls no loop.
  template <class BitsAt>
  unsigned gather(int cell, BitsAt bits_at) const {
    const auto bit = [&](unsigned i) {
      return static_cast<unsigned>(bits_at(cell + offsets_[i])) << i;
    };
    return bit(0) | bit(1) | bit(2) | bit(3) | bit(4) | bit(5) | bit(6) | bit(7);
  }

  unsigned exits(int cell, const Grid<Terrain>& terrain, const Footing& footing) const {
    const unsigned around = gather(cell, [&](int next) { return footing.bits_of(terrain[next]); });
    const unsigned solid_sides = (around >> 8U) & 0xFU;
    // Each side shuts the diagonals before and after it.
    const unsigned corners = solid_sides | (solid_sides >> 1U) | (solid_sides << 3U);
    return around & ~(corners << 4U) & 0xFFU;
  }

  // Takes one out of a set that is not empty.
  int take(int cell, unsigned& set) const {
    const int next = cell + offsets_[static_cast<std::size_t>(std::countr_zero(set))];
    set &= set - 1;
    return next;
  }

 private:
  std::array<int, kAllDirs.size()> offsets_{};
};

std::vector<int> queue_from(int cell) {
  std::vector<int> queue;
  queue.reserve(kUsualQueue);
  queue.push_back(cell);
  return queue;
}

bool is_inside(const Grid<Terrain>& terrain, Pos cell) {
  return terrain.bounds().grown(-1).contains(cell);
}

void set_outer_wall(Distances& steps, std::int16_t value) {
  const Rect all = steps.bounds();
  for (const int y : {0, all.bottom()}) steps.fill({0, y, all.width, 1}, value);
  for (const int x : {0, all.right()}) steps.fill({x, 0, 1, all.height}, value);
}

}  // namespace

bool can_step(const Grid<Terrain>& terrain, const Footing& footing, Pos from, Dir dir) {
  using Ground = Footing::Ground;
  const Pos to = from + dir;
  if (!is_inside(terrain, to) || !footing.is(terrain[to], Ground::Open)) return false;
  return !is_diagonal(dir) || !(footing.is(terrain[{from.x, to.y}], Ground::Solid) ||
                                footing.is(terrain[{to.x, from.y}], Ground::Solid));
}

Distances distances_over(const Grid<Terrain>& terrain, const Footing& footing, Pos from,
                         const Bounds& bounds) {
  Distances steps(terrain.size(), kUnreached);
  if (!is_inside(terrain, from)) return steps;
  const auto mark_forbidden = [&](std::int16_t value) {
    for (const Pos cell : bounds.avoid) steps[cell] = value;
    if (footing.is(Terrain::Wall, Footing::Ground::Open)) set_outer_wall(steps, value);
    steps[from] = 0;
  };
  mark_forbidden(0);  // As if they had been visited.
  const int goal = bounds.until ? terrain.index_of(*bounds.until) : -1;
  const Neighbours neighbours(terrain);
  std::vector<int> queue = queue_from(terrain.index_of(from));
  for (std::size_t i = 0; i < queue.size(); ++i) {
    const int cell = queue[i];
    if (steps[cell] >= bounds.limit || (goal >= 0 && steps[goal] != kUnreached)) break;
    const auto onward = static_cast<std::int16_t>(steps[cell] + 1);
    unsigned fresh = neighbours.exits(cell, terrain, footing) &
                     neighbours.gather(cell, [&](int next) { return steps[next] == kUnreached; });
    while (fresh != 0) steps[queue.emplace_back(neighbours.take(cell, fresh))] = onward;
  }
  mark_forbidden(kUnreached);
  return steps;
}

Grid<std::int8_t> volumes_over(const Grid<Terrain>& terrain, Pos origin, int loudness,
                               int door_muffling) {
  Grid<std::int8_t> volume(terrain.size(), -1);
  volume[origin] = static_cast<std::int8_t>(loudness);
  if (!is_inside(terrain, origin)) return volume;
  const Neighbours neighbours(terrain);
  // A cell is queued again if the sound finds a better way to it, round a door and not through it.
  std::vector<int> queue = queue_from(terrain.index_of(origin));
  for (std::size_t i = 0; i < queue.size(); ++i) {
    const int cell = queue[i];
    const bool shut_door = terrain[cell] == Terrain::Door && i > 0;
    const auto onward =
        static_cast<std::int8_t>(volume[cell] - 1 - (shut_door ? door_muffling : 0));
    if (onward < 0) continue;
    unsigned quieter = neighbours.exits(cell, terrain, kFlying) &
                       neighbours.gather(cell, [&](int next) { return volume[next] < onward; });
    while (quieter != 0) volume[queue.emplace_back(neighbours.take(cell, quieter))] = onward;
  }
  return volume;
}

}  // namespace rl
