#include <algorithm>

#include "bots/heist/scene.hpp"

// Where it is too hot to be, and who would get there first.
namespace rl::thief {
namespace {

constexpr int kHorizon = 16;
constexpr int kMoreForADoor = 1;

// In turns of walking, and kFar beyond the horizon.
Grid<int> turns_from(const Grid<Terrain>& map, Pos start, int horizon, int more_for_a_door) {
  Grid<int> turns(map.size(), kFar);
  const Rect inside = map.bounds().grown(-1);
  turns[start] = 0;
  std::vector<Pos> queue = {start};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Pos from = queue[next];
    for (const Dir dir : kAllDirs) {
      const Pos to = from + dir;
      if (!inside.contains(to) || (!is_ground(map[to]) && map[to] != Terrain::Unknown)) continue;
      const int so_far = turns[from] + 1 + (map[to] == Terrain::Door ? more_for_a_door : 0);
      if (so_far >= turns[to] || so_far > horizon) continue;
      if (map[from] == Terrain::Door && is_diagonal(dir)) continue;
      turns[to] = so_far;
      queue.push_back(to);
    }
  }
  return turns;
}

}  // namespace

void mark_pursuit(Scene& now) {
  const Grid<Terrain>& map = now.view.map;
  now.heat = Grid<int>(map.size(), 0);
  now.lead = Grid<int>(map.size(), kFar);
  if (!now.careful || now.notes.pursuers.empty()) return;
  const Grid<int> mine = turns_from(map, now.here(), kHorizon, 0);
  for (const Pursuer& pursuer : now.notes.pursuers) {
    if (pursuer.minds_light && now.has_light()) continue;
    const Grid<int> theirs = turns_from(map, pursuer.pos, kHorizon, kMoreForADoor);
    for (const Pos cell : map.bounds()) {
      if (theirs[cell] == kFar) continue;
      now.heat[cell] = std::max(now.heat[cell], pursuer.berth - theirs[cell]);
      if (pursuer.is_roused && mine[cell] != kFar && theirs[cell] <= pursuer.berth)
        now.lead[cell] = std::min(now.lead[cell], theirs[cell] - mine[cell]);
    }
  }
}

}  // namespace rl::thief
