#include "engine/world/paths.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace rl {
namespace {

using Ground = Footing::Ground;

// A set of the cells around one cell has a bit for each, in the order of kAllDirs. `bits_of` gives
// 1 for a cell that belongs.
template <class T, class BitsOf>
unsigned set_around(const T* cell, int width, BitsOf bits_of) {
  const T* north = cell - width;
  const T* south = cell + width;
  unsigned set = 0;
  for (const T next :
       {north[-1], south[-1], south[1], north[1], cell[-1], south[0], cell[1], north[0]})
    set = 2 * set + bits_of(next);
  return set;
}

// In bytes throughout, so that a vector register holds sixteen cells.
std::uint8_t exits_from(const Ground* cell, int width) {
  const auto four = [&](int first, int second, int third, int fourth) {
    std::uint8_t set = 0;
    for (const int offset : {fourth, third, second, first})
      set = static_cast<std::uint8_t>(set + set + static_cast<std::uint8_t>(cell[offset]));
    return set;
  };
  const std::uint8_t sides = four(-width, 1, width, -1);
  const std::uint8_t diagonals = four(1 - width, 1 + width, width - 1, -width - 1);
  // A diagonal is shut if the side before it is solid, or the side after it.
  const std::uint8_t solid = sides | four(1, width, -1, -width);
  return static_cast<std::uint8_t>((sides & 0xFU) | ((diagonals << 4U) & ~solid));
}

// From a cell's index to those around it.
class Offsets {
 public:
  explicit Offsets(int width)
      : offsets_{-width, 1, width, -1, 1 - width, 1 + width, width - 1, -width - 1} {}

  // Takes one out of the set, which must not be empty.
  int take(unsigned& set) const {
    const int offset = offsets_[static_cast<std::size_t>(std::countr_zero(set))];
    set &= set - 1;
    return offset;
  }

 private:
  std::array<int, kAllDirs.size()> offsets_;
};

bool is_inside(const Rect& map, Pos cell) { return map.grown(-1).contains(cell); }

}  // namespace

bool can_step(const Grid<Terrain>& terrain, const Footing& footing, Pos from, Dir dir) {
  const auto is = [&](Pos cell, Ground ground) {
    return footing.ground_of(terrain[cell]) == ground;
  };
  const Pos to = from + dir;
  if (!is_inside(terrain.bounds(), to) || !is(to, Ground::Open)) return false;
  return !is_diagonal(dir) ||
         !(is({from.x, to.y}, Ground::Solid) || is({to.x, from.y}, Ground::Solid));
}

Exits exits_over(const Grid<Terrain>& terrain, const Footing& footing) {
  const int width = terrain.width();
  const int last_row = terrain.height() - 2;
  Grid<Ground> grounds(terrain.size(), Ground::Shut);
  for (int y = 1; y <= last_row; ++y) {
    const Terrain* from = terrain.row(y).data();
    Ground* to = grounds.row(y).data();
#pragma GCC unroll 8
    for (int x = 1; x < width - 1; ++x) to[x] = footing.ground_of(from[x]);
  }
  Exits exits(terrain.size());
  const Ground* from = &grounds[0];
  std::uint8_t* to = &exits[0];
  // In one sweep, which the compiler vectorises. No flood reads what it gives the outer wall.
  for (int cell = width + 1; cell < (last_row + 1) * width - 1; ++cell)
    to[cell] = exits_from(from + cell, width);
  return exits;
}

// Returns how many steps it went.
int Flooder::spread(const Exits& exits, Pos from, const Bounds& bounds, Distances& distances) {
  const int width = exits.width();
  const int limit = bounds.limit;
  const bool is_aimed = bounds.until && limit < Bounds().limit;
  const Pos aim = bounds.until.value_or(from);
  const Offsets offsets(width);
  const std::uint8_t* ways_out = &exits[0];
  std::uint8_t* is_new = &unvisited_[0];
  std::int16_t* steps = &distances[0];
  const std::int16_t* goal = bounds.until ? &distances[aim] : &kUnreached;

  int* end = queue_.data();
  *end++ = exits.index_of(from);
  for (const int* next = queue_.data(); next != end && steps[*next] < limit && *goal == kUnreached;
       ++next) {
    const int cell = *next;
    if (is_aimed && steps[cell] + distance({cell % width, cell / width}, aim) > limit) continue;
    const auto onward = static_cast<std::int16_t>(steps[cell] + 1);
    unsigned fresh =
        ways_out[cell] & set_around(is_new + cell, width, [](unsigned bit) { return bit; });
    for (; fresh != 0; ++end) {
      *end = cell + offsets.take(fresh);
      steps[*end] = onward;
      is_new[*end] = 0;
    }
  }
  return steps[end[-1]];
}

void Flooder::pour(Flood& flood, const Exits& exits, Pos from, const Bounds& bounds) {
  const Size size = exits.size();
  if (flood.steps.size() != size) flood = {Distances(size, kUnreached)};
  flood.steps.fill(std::exchange(flood.reach, {}), kUnreached);
  if (!is_inside(exits.bounds(), from)) return;
  if (unvisited_.size() != size) {
    unvisited_ = Grid<std::uint8_t>(size, 1);
    queue_.resize(static_cast<std::size_t>(size.width) * size.height);
  }

  for (const Pos cell : bounds.avoid) unvisited_[cell] = 0;
  unvisited_[from] = 0;
  flood.steps[from] = 0;
  flood.reach = square_around(from, spread(exits, from, bounds, flood.steps));
  unvisited_.fill(flood.reach, 1);
  for (const Pos cell : bounds.avoid) unvisited_[cell] = 1;
}

Distances distances_over(const Exits& exits, Pos from, const Bounds& bounds) {
  Flood flood;
  Flooder().pour(flood, exits, from, bounds);
  return std::move(flood.steps);
}

Grid<std::int8_t> volumes_over(const Grid<Terrain>& terrain, const Exits& exits, Pos origin,
                               int loudness, int door_muffling, std::span<const Pos> listeners) {
  Grid<std::int8_t> volume(terrain.size(), -1);
  volume[origin] = static_cast<std::int8_t>(loudness);
  if (!is_inside(terrain.bounds(), origin)) return volume;
  const int width = terrain.width();
  const Offsets offsets(width);
  // A cell is queued again if the sound finds a better way to it, round a door and not through it.
  std::vector<int> queue;
  const Rect earshot = square_around(origin, loudness).overlap(terrain.bounds());
  if (!earshot.empty()) queue.reserve(static_cast<std::size_t>(earshot.width) * earshot.height);
  queue.push_back(terrain.index_of(origin));
  for (std::size_t i = 0; i < queue.size(); ++i) {
    const int cell = queue[i];
    const bool shut_door = terrain[cell] == Terrain::Door && i > 0;
    const auto onward =
        static_cast<std::int8_t>(volume[cell] - 1 - (shut_door ? door_muffling : 0));
    const Pos here{cell % width, cell / width};
    const auto could_hear_more = [&](Pos listener) {
      return onward + 1 - distance(here, listener) > volume[listener];
    };
    if (std::ranges::none_of(listeners, could_hear_more)) continue;
    unsigned quieter = exits[cell] & set_around(&volume[cell], width, [&](std::int8_t held) {
                         return held < onward ? 1U : 0U;
                       });
    while (quieter != 0) volume[queue.emplace_back(cell + offsets.take(quieter))] = onward;
  }
  return volume;
}

}  // namespace rl
