#include <algorithm>

#include "modes/heist/floors/stages.hpp"
#include "modes/heist/kinds.hpp"

namespace rl::heist::building {
namespace {

constexpr int kSightOfPrize = 6;
constexpr int kMostRefurnishings = 3;

// Whoever walks straight up to it has the prize in front of him.
bool make_peephole(House& house, Rng& rng) {
  Level& level = house.level;
  Room& anteroom = *house.anteroom;
  const Pos prize = house.strongroom->at(Mark::Prize);
  std::vector<Gap> gaps = openings(level, anteroom, *house.strongroom);
  rng.shuffle(gaps);
  for (const Gap& gap : gaps) {
    const Pos toward = prize - gap.before();
    const Pos ahead = offset_of(gap.onward);
    const Pos approach = gap.before() - ahead;
    const int along = toward.x * ahead.x + toward.y * ahead.y;
    const int aside = toward.x * ahead.y - toward.y * ahead.x;
    if (std::max(aside, -aside) > along || !is_open_ground(level, approach) ||
        level.terrain[approach] == Terrain::Water || anteroom.is_marked(approach))
      continue;
    level.terrain[gap.cell] = Terrain::Grille;
    if (in_line_from(level, gap.before(), kSightOfPrize)[prize]) {
      house.peephole = gap;
      anteroom.marks.emplace_back(Mark::Kept, gap.before());
      anteroom.marks.emplace_back(Mark::Kept, approach);
      return true;
    }
    level.terrain[gap.cell] = Terrain::WardedWall;
  }
  return false;
}

// Returns where, if there was room.
std::optional<Pos> open_strongroom(House& house, const Room& from, Terrain door, Rng& rng) {
  const std::vector<Gap> gaps = openings(house.level, from, *house.strongroom);
  if (gaps.empty()) return std::nullopt;
  const Pos cell = rng.pick(gaps).cell;
  house.level.terrain[cell] = door;
  return cell;
}

// Returns the cell of its lock.
std::optional<Pos> ward_and_open(House& house, Rng& rng) {
  const Rect floor = house.strongroom->floor;
  for (const Pos cell : floor.grown(1).overlap(inside_of(house.level))) {
    if (!floor.contains(cell) || house.level.terrain[cell] == Terrain::Wall)
      house.level.terrain[cell] = Terrain::WardedWall;
  }
  if (!open_strongroom(house, *house.dens.front(), Terrain::Door, rng) ||
      !make_peephole(house, rng))
    return std::nullopt;
  return open_strongroom(house, *house.anteroom, Terrain::LockedDoor, rng);
}

}  // namespace

bool secure_strongroom(House& house, Rng& rng) {
  Level& level = house.level;
  std::optional<Pos> lock = ward_and_open(house, rng);
  // It is usually furniture that is in the way.
  for (int left = kMostRefurnishings; left > 0 && !lock; --left) {
    for (Room* room : {house.strongroom, house.anteroom, house.dens.front()})
      furnish_room(house, *room, rng);
    lock = ward_and_open(house, rng);
  }
  if (!lock) return false;
  level.locks.push_back({*lock, &thing_kind(house.rules, "iron_key")});
  for (const Pos cell : house.way_out->floor) {
    if (level.terrain[cell] == Terrain::Gate)
      level.locks.push_back({cell, &thing_kind(house.rules, "gate_key")});
  }
  return true;
}

}  // namespace rl::heist::building
