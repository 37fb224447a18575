#include "protocol/routes.hpp"

namespace rl {

bool is_known_hazard(const PlayerView& view, Pos cell) {
  const auto is_here = [&](const auto& thing) { return thing.pos == cell; };
  return kind_of(view.map[cell]).bottomless ||
         std::any_of(view.traps.begin(), view.traps.end(), is_here) ||
         std::any_of(view.clouds.begin(), view.clouds.end(), is_here);
}

bool borders_unknown(const PlayerView& view, Pos cell) {
  return std::any_of(kAllDirs.begin(), kAllDirs.end(), [&](Dir dir) {
    return view.map.value_or(cell + dir, Terrain::Wall) == Terrain::Unknown;
  });
}

Routes::Routes(const PlayerView& view, std::span<const Pos> also_avoid)
    : arrivals_(view.map.size()), reached_{view.hero.pos} {
  enum class Access : std::uint8_t { Through, AsAnEnd, Never };
  Grid<Access> access(view.map.size());
  for (const MonsterView& monster : view.monsters) access[monster.pos] = Access::AsAnEnd;
  for (const TrapView& trap : view.traps) access[trap.pos] = Access::Never;
  for (const CloudView& puff : view.clouds) {
    if (!is_harmless(puff.cloud)) access[puff.pos] = Access::Never;
  }
  for (const Pos cell : also_avoid) access[cell] = Access::Never;

  const bool diagonals = view.mode->features.diagonals;
  steps_ = flood(view.map.size(), view.hero.pos, [&](Pos from, Dir dir) {
    const Pos to = from + dir;
    const bool open = access[from] != Access::AsAnEnd && access[to] != Access::Never &&
                      (diagonals || !is_diagonal(dir));
    if (!open || !can_walk(view.map, from, dir)) return false;
    arrivals_[to] = dir;
    reached_.push_back(to);
    return true;
  });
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
