#include "protocol/routes.hpp"

#include <algorithm>
#include <climits>
#include <functional>
#include <queue>
#include <utility>

namespace rl {
namespace {

constexpr int kEffortOfStraightStep = 8;
constexpr int kEffortPerNoise = 4;
constexpr int kEffortNearSound = 8;
constexpr int kEffortOfToll = 30 * kEffortOfStraightStep;
constexpr int kEffortOfBurningWax = 3 * kEffortOfStraightStep;

enum class Passable : std::uint8_t { Through, AsAnEnd, Never };

Grid<Passable> passable_cells(const PlayerView& view, std::span<const Pos> also_avoid) {
  Grid<Passable> access(view.map.size());
  for (const MonsterView& monster : view.monsters) access[monster.pos] = Passable::AsAnEnd;
  for (const TrapView& trap : view.traps) access[trap.pos] = Passable::Never;
  for (const CloudView& puff : view.clouds) {
    if (!is_harmless(puff.cloud)) access[puff.pos] = Passable::Never;
  }
  for (const Pos cell : also_avoid) access[cell] = Passable::Never;
  return access;
}

// The first step must be sure, or it might be a bump.
Grid<Passable> passable_by_stealth(const PlayerView& view, std::span<const Pos> also_avoid) {
  Grid<Passable> access = passable_cells(view, also_avoid);
  for (const Pos cell : view.heist->watched) access[cell] = Passable::Never;
  for (const Pos cell : view.heist->threatened) access[cell] = Passable::Never;
  for (const Pos cell : square_around(view.hero.pos, 1).overlap(access.bounds())) {
    if (view.map[cell] == Terrain::Unknown || std::ranges::count(view.heist->heard, cell) > 0)
      access[cell] = Passable::Never;
  }
  return access;
}

Grid<Terrain> hopeful_map(const PlayerView& view) {
  Grid<Terrain> map = view.map;
  for (const Pos cell : map.bounds().grown(-1)) {
    if (map[cell] == Terrain::Unknown) map[cell] = Terrain::Floor;
  }
  return map;
}

int effort_of_hazard(Terrain ground, const HeroView& hero) {
  if (ground == Terrain::Turnstile && hero.gold > 0) return kEffortOfToll;
  return ground == Terrain::Wax && !hero.veiled ? kEffortOfBurningWax : 0;
}

int effort_of_step(Dir dir, Pos to, const PlayerView& view) {
  const bool is_near_sound =
      std::ranges::any_of(view.heist->heard, [to](Pos cell) { return distance(cell, to) <= 1; });
  return kEffortOfStraightStep + (is_diagonal(dir) ? 1 : 0) +
         kEffortPerNoise * std::max(-1, kind_of(view.map[to]).noise) +
         (is_near_sound ? kEffortNearSound : 0) + effort_of_hazard(view.map[to], view.hero);
}

}  // namespace

bool is_known_hazard(const PlayerView& view, Pos cell) {
  const auto is_here = [&](const auto& thing) { return thing.pos == cell; };
  return kind_of(view.map[cell]).bottomless ||
         std::any_of(view.traps.begin(), view.traps.end(), is_here) ||
         std::ranges::any_of(view.clouds, [&](const CloudView& puff) {
           return is_here(puff) && !is_harmless(puff.cloud);
         });
}

bool is_marked(const PlayerView& view, Pos cell) {
  return view.heist && (std::ranges::count(view.heist->watched, cell) > 0 ||
                        std::ranges::count(view.heist->threatened, cell) > 0);
}

bool borders_unknown(const PlayerView& view, Pos cell) {
  return std::any_of(kAllDirs.begin(), kAllDirs.end(), [&](Dir dir) {
    return view.map.value_or(cell + dir, Terrain::Wall) == Terrain::Unknown;
  });
}

Routes::Routes(const PlayerView& view, std::span<const Pos> also_avoid)
    : arrivals_(view.map.size()), reached_{view.hero.pos} {
  const Grid<Passable> access = passable_cells(view, also_avoid);
  const bool diagonals = view.mode->features.diagonals;
  steps_ = flood(view.map.size(), view.hero.pos, [&](Pos from, Dir dir) {
    const Pos to = from + dir;
    const bool open = access[from] != Passable::AsAnEnd && access[to] != Passable::Never &&
                      (diagonals || !is_diagonal(dir));
    if (!open || !can_walk(view.map, from, dir)) return false;
    arrivals_[to] = dir;
    reached_.push_back(to);
    return true;
  });
}

Routes Routes::stealthy(const PlayerView& view, std::span<const Pos> also_avoid) {
  if (!view.heist) return Routes(view, also_avoid);
  const Grid<Passable> access = passable_by_stealth(view, also_avoid);
  const Grid<Terrain> map = hopeful_map(view);
  Routes routes;
  routes.steps_ = Distances(map.size(), kUnreached);
  routes.arrivals_ = Grid<Dir>(map.size());
  Grid<int> efforts(map.size(), INT_MAX);

  using Entry = std::pair<int, int>;  // An effort and a cell's index, so that no two tie.
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  routes.steps_[view.hero.pos] = 0;
  efforts[view.hero.pos] = 0;
  queue.emplace(0, map.index_of(view.hero.pos));
  while (!queue.empty()) {
    const auto [effort, index] = queue.top();
    queue.pop();
    if (effort > efforts[index]) continue;
    const Pos from{index % map.width(), index / map.width()};
    routes.reached_.push_back(from);
    if (access[from] == Passable::AsAnEnd) continue;
    for (const Dir dir : kAllDirs) {
      const Pos to = from + dir;
      if (!can_walk(map, from, dir) || access[to] == Passable::Never) continue;
      const int total = effort + effort_of_step(dir, to, view);
      if (total >= efforts[to]) continue;
      efforts[to] = total;
      routes.steps_[to] = static_cast<std::int16_t>(routes.steps_[from] + 1);
      routes.arrivals_[to] = dir;
      queue.emplace(total, map.index_of(to));
    }
  }
  return routes;
}

std::vector<Pos> Routes::path_to(Pos goal) const {
  if (!reaches(goal)) return {};
  std::vector<Pos> path(steps_[goal]);
  for (int step = steps_[goal] - 1; step >= 0; --step) {
    path[step] = goal;
    goal = goal + opposite(arrivals_[goal]);
  }
  return path;
}

std::optional<Dir> Routes::first_step_to(Pos goal) const {
  const std::vector<Pos> path = path_to(goal);
  return path.empty() ? std::nullopt : std::optional(arrivals_[path.front()]);
}

std::vector<Pos> path_into(Pos cell, const PlayerView& view, const Routes& routes) {
  const bool diagonals = view.mode->features.diagonals && !is_crate(view.map[cell]);
  const auto is_beside = [&](Pos side) {
    if (distance(side, cell) != 1 || thing_at(side, view.monsters) != nullptr) return false;
    if (side.x == cell.x || side.y == cell.y) return true;
    return diagonals && (is_lever(view.map[cell]) || !cuts_corner(view.map, side, cell));
  };
  if (is_beside(view.hero.pos)) return {cell};
  const auto has_room_to_push = [&](Pos side) {
    return is_beside(side) &&
           !kind_of(view.map.value_or(cell + (cell - side), Terrain::Wall)).solid;
  };
  std::optional<Pos> side =
      is_crate(view.map[cell]) ? routes.nearest(has_room_to_push) : std::nullopt;
  if (!side) side = routes.nearest(is_beside);
  if (!side) return {};
  std::vector<Pos> path = routes.path_to(*side);
  path.push_back(cell);
  return path;
}

Distances steps_by_phasing(const PlayerView& view) {
  return flood(view.map.size(), view.hero.pos,
               [&](Pos from, Dir dir) { return !kind_of(view.map[from + dir]).warded; });
}

}  // namespace rl
