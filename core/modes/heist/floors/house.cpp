#include "modes/heist/floors/house.hpp"

#include <algorithm>

#include "base/sight.hpp"

namespace rl::heist::building {

std::optional<Pos> Room::find(Mark mark) const {
  const auto found = std::ranges::find(marks, mark, &std::pair<Mark, Pos>::first);
  return found == marks.end() ? std::nullopt : std::optional(found->second);
}

bool Room::is_public() const {
  return purpose == Purpose::Common || purpose == Purpose::Passage || purpose == Purpose::Landing;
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

bool is_open_ground(const Level& level, Pos cell) {
  return is_ground(level.terrain[cell]) && level.terrain[cell] != Terrain::Curtain;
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

Grid<bool> lit_by_lamps(const Level& level) {
  constexpr int kRadius = kind_of(Terrain::Lamp).light.radius;
  Grid<bool> lit(level.terrain.size(), false);
  for (const Pos lamp : inside_of(level)) {
    if (level.terrain[lamp] != Terrain::Lamp) continue;
    const Grid<bool> pool = in_line_from(level, lamp, kRadius);
    for (const Pos cell : square_around(lamp, kRadius).overlap(lit.bounds()))
      lit[cell] = lit[cell] || pool[cell];
  }
  return lit;
}

std::vector<Pos> way_back(const Grid<Terrain>& map, const Distances& steps, Pos cell) {
  std::vector<Pos> way = {cell};
  while (steps[cell] > 0) {
    cell = cell + *std::ranges::find_if(kAllDirs, [&](Dir dir) {
             return steps[cell + dir] < steps[cell] && can_walk(map, cell, dir);
           });
    way.push_back(cell);
  }
  return way;
}

}  // namespace rl::heist::building
