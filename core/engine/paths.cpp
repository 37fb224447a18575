#include "engine/paths.hpp"

#include <bit>

namespace rl {
namespace {

// A set of the cells around one cell has a bit for each, in the order of kAllDirs. `bits_of` gives
// 1 for a cell that belongs.
template <class T, class BitsOf>
unsigned set_around(const T* cell, int width, BitsOf bits_of) {
  const T* north = cell - width;
  const T* south = cell + width;
  return bits_of(north[0]) | bits_of(cell[1]) << 1U | bits_of(south[0]) << 2U |
         bits_of(cell[-1]) << 3U | bits_of(north[1]) << 4U | bits_of(south[1]) << 5U |
         bits_of(south[-1]) << 6U | bits_of(north[-1]) << 7U;
}

unsigned exits_from(const Terrain* cell, int width, const Footing& footing) {
  const unsigned around =
      set_around(cell, width, [&](Terrain next) { return footing.bits_of(next); });
  const unsigned solid_sides = (around >> 8U) & 0xFU;
  // Each side shuts the diagonals before and after it.
  const unsigned corners = solid_sides | (solid_sides >> 1U) | (solid_sides << 3U);
  return around & ~(corners << 4U) & 0xFFU;
}

// From a cell's index to those around it.
class Offsets {
 public:
  explicit Offsets(int width)
      : offsets_{-width, 1, width, -1, 1 - width, 1 + width, width - 1, -width - 1, 0} {}

  // Takes one out of the set. If that is empty, the offset is 0.
  int take(unsigned& set) const {
    const int offset = offsets_[static_cast<std::size_t>(std::countr_zero(set | 0x100U))];
    set &= set - 1;
    return offset;
  }

 private:
  std::array<int, kAllDirs.size() + 1> offsets_;
};

bool is_inside(const Grid<Terrain>& terrain, Pos cell) {
  return terrain.bounds().grown(-1).contains(cell);
}

void set_outer_wall(Distances& steps, std::int16_t value) {
  const Rect all = steps.bounds();
  for (const int y : {0, all.bottom()}) steps.fill({0, y, all.width, 1}, value);
  for (const int x : {0, all.right()}) steps.fill({x, 0, 1, all.height}, value);
}

void spread(const Grid<Terrain>& terrain, const Footing& footing, Pos from, const Bounds& bounds,
            Distances& distances) {
  const int width = terrain.width();
  const int limit = bounds.limit;
  const Offsets offsets(width);
  const Terrain* ground = &terrain[0];
  std::int16_t* steps = &distances[0];
  const std::int16_t* goal = bounds.until ? &distances[*bounds.until] : &kUnreached;
  // A row of the outer wall is never queued, which leaves room to write past the last cell.
  std::vector<int> queue(static_cast<std::size_t>(width * terrain.height()));
  int* end = queue.data();
  *end++ = terrain.index_of(from);
  for (const int* next = queue.data(); next != end && steps[*next] < limit && *goal == kUnreached;
       ++next) {
    const int cell = *next;
    const auto onward = static_cast<std::int16_t>(steps[cell] + 1);
    unsigned fresh =
        exits_from(ground + cell, width, footing) &
        set_around(steps + cell, width, [](int held) { return held == kUnreached ? 1U : 0U; });
    // Most cells add none, one or two. Going through the motions is cheaper than guessing which.
    const auto add_one = [&] {
      const int added = fresh != 0 ? 1 : 0;
      const int there = *end = cell + offsets.take(fresh);
      steps[there] = static_cast<std::int16_t>(onward - 1 + added);
      end += added;
    };
    do {
      add_one();
      add_one();
    } while (fresh != 0);
  }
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
  spread(terrain, footing, from, bounds, steps);
  mark_forbidden(kUnreached);
  return steps;
}

Grid<std::int8_t> volumes_over(const Grid<Terrain>& terrain, Pos origin, int loudness,
                               int door_muffling) {
  Grid<std::int8_t> volume(terrain.size(), -1);
  volume[origin] = static_cast<std::int8_t>(loudness);
  if (!is_inside(terrain, origin)) return volume;
  const int width = terrain.width();
  const Offsets offsets(width);
  // A cell is queued again if the sound finds a better way to it, round a door and not through it.
  std::vector<int> queue = {terrain.index_of(origin)};
  for (std::size_t i = 0; i < queue.size(); ++i) {
    const int cell = queue[i];
    const bool shut_door = terrain[cell] == Terrain::Door && i > 0;
    const auto onward =
        static_cast<std::int8_t>(volume[cell] - 1 - (shut_door ? door_muffling : 0));
    if (onward < 0) continue;
    unsigned quieter =
        exits_from(&terrain[cell], width, kFlying) &
        set_around(&volume[cell], width, [&](std::int8_t held) { return held < onward ? 1U : 0U; });
    while (quieter != 0) volume[queue.emplace_back(cell + offsets.take(quieter))] = onward;
  }
  return volume;
}

}  // namespace rl
