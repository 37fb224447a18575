#include "modes/heist/floors/house.hpp"

#include <algorithm>

#include "base/sight.hpp"
#include "engine/world/paths.hpp"
#include "modes/heist/kinds.hpp"

namespace rl::heist::building {
namespace {

bool is_unbroken(const Level& level, const Gap& gap) {
  const auto is_wall = [&](Pos cell) {
    return level.terrain[cell] == Terrain::Wall || level.terrain[cell] == Terrain::WardedWall;
  };
  return is_wall(gap.cell) && is_wall(gap.cell + turned(gap.onward, 2)) &&
         is_wall(gap.cell + turned(gap.onward, -2));
}

bool is_free_doorstep(const Level& level, const Room& room, Pos cell) {
  const auto takes_it = [&](const std::pair<Mark, Pos>& mark) {
    return mark.second == cell && mark.first != Mark::Tool && mark.first != Mark::FirstStop &&
           mark.first != Mark::SecondStop;
  };
  return is_open_ground(level, cell) && level.terrain[cell] != Terrain::Water &&
         std::ranges::none_of(room.marks, takes_it);
}

// The ground round it is all in one run, and it is not the way to anything.
bool is_out_of_the_way(const Level& level, Pos cell) {
  int runs = 0;
  bool is_backed = false;
  for (const Dir dir : kAllDirs) {
    const Terrain beside = level.terrain[cell + dir];
    if (beside == Terrain::Coffer || beside == Terrain::Bell || beside == Terrain::Gate ||
        beside == Terrain::LockedDoor || beside == Terrain::Door)
      return false;
    if (is_ground(beside) && !is_ground(level.terrain[cell + turned(dir, 1)])) ++runs;
    is_backed = is_backed || (!is_ground(beside) && !is_diagonal(dir));
  }
  return runs == 1 && is_backed;
}

}  // namespace

std::optional<Pos> Room::find(Mark mark) const {
  const auto found = std::ranges::find(marks, mark, &std::pair<Mark, Pos>::first);
  return found == marks.end() ? std::nullopt : std::optional(found->second);
}

std::vector<Pos> Room::all(Mark mark) const {
  std::vector<Pos> cells;
  for (const auto& [its_mark, cell] : marks) {
    if (its_mark == mark) cells.push_back(cell);
  }
  return cells;
}

bool Room::is_marked(Pos cell) const {
  return std::ranges::count(marks, cell, &std::pair<Mark, Pos>::second) > 0;
}

bool Room::is_public() const {
  return cast.empty() && (purpose == Purpose::Common || purpose == Purpose::Passage ||
                          purpose == Purpose::Hall || purpose == Purpose::Landing);
}

const Room* House::room_at(Pos cell) const {
  const auto found =
      std::ranges::find_if(rooms, [&](const Room& room) { return room.floor.contains(cell); });
  return found == rooms.end() ? nullptr : &*found;
}

bool House::is_shut_in(const Room& room) const {
  const auto is_gloam_at_stairs = [&](const Hire& hire) {
    return hire.role == Role::Stairs && monster_kind(rules, hire.kind).side == Side::Rival;
  };
  return &room == entry || !room.cast.empty() ||
         (&room == way_out && std::ranges::any_of(roster, is_gloam_at_stairs));
}

std::vector<Gap> wall_between(const Room& first, const Room& second) {
  std::vector<Gap> gaps;
  for (const Pos cell : first.floor.grown(1).overlap(second.floor.grown(1))) {
    for (const Dir dir : kStraightDirs) {
      const Gap gap{cell, dir};
      if (first.floor.contains(gap.before()) && second.floor.contains(gap.beyond()))
        gaps.push_back(gap);
    }
  }
  return gaps;
}

std::vector<Gap> openings(const Level& level, const Room& first, const Room& second) {
  std::vector<Gap> gaps = wall_between(first, second);
  std::erase_if(gaps, [&](const Gap& gap) {
    return !is_unbroken(level, gap) || !is_free_doorstep(level, first, gap.before()) ||
           !is_free_doorstep(level, second, gap.beyond());
  });
  return gaps;
}

bool is_open_ground(const Level& level, Pos cell) {
  return is_ground(level.terrain[cell]) && level.terrain[cell] != Terrain::Curtain;
}

std::vector<Pos> nooks_in(const House& house, const Room& room) {
  const Level& level = house.level;
  std::vector<Pos> nooks;
  for (const Pos cell : room.floor) {
    const Terrain terrain = level.terrain[cell];
    if (is_open_ground(level, cell) && terrain != Terrain::Water && terrain != Terrain::Fungus &&
        !house.trodden[cell] && is_out_of_the_way(level, cell) && !room.is_marked(cell) &&
        monster_at(level, cell) == nullptr)
      nooks.push_back(cell);
  }
  return nooks;
}

Grid<bool> in_line_from(const Level& level, Pos eye, int radius) {
  Grid<bool> seen(level.terrain.size(), false);
  cast_sight(
      eye, radius,
      [&](Pos cell) { return kind_of(level.terrain.value_or(cell, Terrain::Wall)).opaque; },
      [&](Pos cell) {
        if (seen.contains(cell) && within_circle(eye, cell, radius)) seen[cell] = true;
      });
  return seen;
}

Grid<bool> lit_cells(const Level& level) {
  Grid<bool> lit(level.terrain.size(), false);
  for (const Pos source : inside_of(level)) {
    const int radius = kind_of(level.terrain[source]).light.radius;
    if (radius == 0) continue;
    const Grid<bool> pool = in_line_from(level, source, radius);
    for (const Pos cell : square_around(source, radius).overlap(lit.bounds()))
      lit[cell] = lit[cell] || pool[cell];
  }
  return lit;
}

Grid<Terrain> with_gate_open(const House& house) {
  Grid<Terrain> map = house.level.terrain;
  for (const Lock& lock : house.level.locks) {
    if (map[lock.pos] == Terrain::Gate) map[lock.pos] = Terrain::OpenGate;
  }
  return map;
}

Grid<Terrain> with_locks_open(const House& house) {
  Grid<Terrain> map = house.level.terrain;
  for (const Lock& lock : house.level.locks) map[lock.pos] = Terrain::Door;
  return map;
}

Distances steps_over(const Grid<Terrain>& map, Pos source) {
  return distances_over(exits_over(map, kWalking), source);
}

int steps_between(const Grid<Terrain>& map, Pos from, Pos to) {
  return distances_over(exits_over(map, kWalking), from, {.until = to})[to];
}

std::vector<Pos> way_back(const Grid<Terrain>& map, const Distances& steps, Pos cell, Pos source) {
  std::vector<Pos> way = {cell};
  while (steps[cell] > 0) {
    Pos best = cell;
    for (const Dir dir : kAllDirs) {
      const Pos to = cell + dir;
      if (steps[to] >= steps[cell] || !can_walk(map, cell, dir)) continue;
      if (best == cell || distance_squared(to, source) < distance_squared(best, source)) best = to;
    }
    cell = best;
    way.push_back(cell);
  }
  return way;
}

std::vector<Pos> shortest_way(const Grid<Terrain>& map, Pos from, Pos to) {
  const Distances steps = distances_over(exits_over(map, kWalking), to, {.until = from});
  return steps[from] == kUnreached ? std::vector<Pos>() : way_back(map, steps, from, to);
}

}  // namespace rl::heist::building
