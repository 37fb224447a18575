#include "content/levels/diggers.hpp"
#include "content/levels/room_shapes.hpp"

// A cellular automaton: start from noise, and let each cell side with most of its neighbours.
namespace rl {
namespace {

constexpr int kSmoothings = 3;
constexpr int kCavernRock = 47;  // In 100 cells, before smoothing.
constexpr int kRuinsRock = 40;
constexpr RoomPlan kHuts{.most = 2, .largest = {7, 3}, .margin = 3, .spacing = 16};
constexpr RoomPlan kHouses{.most = 10, .largest = {11, 5}, .margin = 3, .spacing = 4};

// 1 for rock and 0 for air, so that neighbours can be added up.
using Rock = Grid<std::uint8_t>;

Rock smoothed(const Rock& rock) {
  Rock next(rock.size(), 1);
  for (int y = 1; y < rock.height() - 1; ++y) {
    const auto column = [&](int x) { return rock[{x, y - 1}] + rock[{x, y}] + rock[{x, y + 1}]; };
    int left = column(0);
    int middle = column(1);
    for (int x = 1; x < rock.width() - 1; ++x) {
      const int right = column(x + 1);
      next[{x, y}] = left + middle + right >= 5 ? 1 : 0;
      left = std::exchange(middle, right);
    }
  }
  return next;
}

void hollow_out(Level& level, int rock_share, Rng& rng) {
  Rock rock(level.terrain.size(), 1);
  for (const Pos cell : inside_of(level)) rock[cell] = rng.percent(rock_share) ? 1 : 0;
  for (int i = 0; i < kSmoothings; ++i) rock = smoothed(rock);
  for (const Pos cell : inside_of(level)) {
    if (rock[cell] == 0) level.terrain[cell] = Terrain::Floor;
  }
}

// A river or a rift that winds from north to south, with a bridge in each half.
void cut_channel(Level& level, int x, Terrain hollow, Rng& rng) {
  const Rect inside = inside_of(level);
  const int north_bridge = rng.between(inside.y + 2, inside.centre().y - 3);
  const int south_bridge = rng.between(inside.centre().y + 2, inside.bottom() - 2);
  int width = 5;
  int drift = rng.between(-1, 1);
  for (int y = inside.y; y <= inside.bottom(); ++y) {
    if (rng.one_in(3)) drift = rng.between(-1, 1);
    x = std::clamp(x + drift, inside.x + 6, inside.right() - 12);
    width = std::clamp(width + rng.between(-1, 1), 4, 7);
    const bool bridged = y == north_bridge || y == south_bridge;
    if (bridged) level.terrain.fill({x - 2, y, width + 4, 1}, Terrain::Floor);
    level.terrain.fill({x, y, width, 1}, bridged ? Terrain::Corridor : hollow);
  }
}

bool holds(const Level& level, const Rect& area, Terrain terrain) {
  for (const Pos cell : area) {
    if (level.terrain[cell] == terrain) return true;
  }
  return false;
}

// Knocks gaps in the long walls. The ends stand, to frame the doors.
void crumble(Grid<Terrain>& terrain, const Rect& house, Rng& rng) {
  for (const int y : {house.y - 1, house.bottom() + 1}) {
    const int length = rng.between(0, house.width / 2);
    const int x = rng.between(house.x, house.right() + 1 - length);
    terrain.fill({x, y, length, 1}, Terrain::Floor);
  }
}

}  // namespace

Rooms dig_caverns(Level& level, Terrain hollow, Rng& rng) {
  hollow_out(level, kCavernRock, rng);
  cut_channel(level, rng.between(18, 28), hollow, rng);
  if (rng.percent(60)) cut_channel(level, rng.between(46, 56), hollow, rng);
  Rooms huts = scatter_rooms(level.terrain.size(), kHuts, rng);
  for (const Rect& hut : huts) build_hut(level.terrain, hut, rng);
  return huts;
}

Rooms dig_ruins(Level& level, Terrain hollow, Rng& rng) {
  hollow_out(level, kRuinsRock, rng);
  cut_channel(level, rng.between(25, 50), hollow, rng);
  Rooms houses = scatter_rooms(level.terrain.size(), kHouses, rng);
  std::erase_if(houses, [&](const Rect& house) { return holds(level, house, hollow); });
  for (const Rect& house : houses) {
    build_hut(level.terrain, house, rng);
    crumble(level.terrain, house, rng);
  }
  return houses;
}

}  // namespace rl
