#include <algorithm>

#include "modes/heist/floors/stages.hpp"
#include "modes/heist/kinds.hpp"

namespace rl::heist::building {
namespace {

constexpr int kSightOfPrize = 6;

bool is_unbroken(const Level& level, Pos cell) {
  return std::ranges::none_of(kAllDirs,
                              [&](Dir dir) {
                                const Terrain terrain = level.terrain[cell + dir];
                                return terrain == Terrain::Door || terrain == Terrain::Grille ||
                                       terrain == Terrain::LockedDoor;
                              }) &&
         kind_of(level.terrain[cell]).opaque && kind_of(level.terrain[cell]).solid;
}

bool is_free_doorstep(const Level& level, const Room& room, Pos cell) {
  return is_open_ground(level, cell) &&
         std::ranges::count(room.marks, cell, &std::pair<Mark, Pos>::second) == 0;
}

// Where the wall could be opened, in no order.
std::vector<Gap> openings(const Level& level, const Room& first, const Room& second, Rng& rng) {
  std::vector<Gap> gaps = wall_between(first, second);
  std::erase_if(gaps, [&](const Gap& gap) {
    return !is_free_doorstep(level, first, gap.before()) ||
           !is_free_doorstep(level, second, gap.beyond()) || !is_unbroken(level, gap.cell);
  });
  rng.shuffle(gaps);
  return gaps;
}

bool make_door(Level& level, Room& first, Room& second, Rng& rng) {
  const std::vector<Gap> gaps = openings(level, first, second, rng);
  if (gaps.empty()) return false;
  level.terrain[gaps.front().cell] = Terrain::Door;
  first.next_door.push_back(&second);
  second.next_door.push_back(&first);
  return true;
}

// Two cells wide, where there is room.
void make_grille(Level& level, const Room& first, const Room& second, Rng& rng) {
  const std::vector<Gap> gaps = openings(level, first, second, rng);
  if (gaps.empty()) return;
  level.terrain[gaps.front().cell] = Terrain::Grille;
  const auto beside = std::ranges::find_if(
      gaps, [&](const Gap& gap) { return distance(gap.cell, gaps.front().cell) == 1; });
  if (beside != gaps.end()) level.terrain[beside->cell] = Terrain::Grille;
}

// Whoever walks straight up to it has the prize in front of him.
bool make_peephole(House& house, Rng& rng) {
  Level& level = house.level;
  const Pos prize = house.strongroom->at(Mark::Prize);
  for (const Gap& gap : openings(level, *house.anteroom, *house.strongroom, rng)) {
    const Pos toward = prize - gap.before();
    const Pos ahead = offset_of(gap.onward);
    const int along = toward.x * ahead.x + toward.y * ahead.y;
    const int aside = toward.x * ahead.y - toward.y * ahead.x;
    if (2 * std::max(aside, -aside) > along ||
        !is_free_doorstep(level, *house.anteroom, gap.before() - ahead))
      continue;
    level.terrain[gap.cell] = Terrain::Grille;
    house.peephole = gap;
    if (in_line_from(level, gap.before(), kSightOfPrize)[prize]) return true;
    level.terrain[gap.cell] = Terrain::WardedWall;
  }
  return false;
}

bool secure_strongroom(House& house, const Ruleset& rules, Rng& rng) {
  Level& level = house.level;
  for (const Pos cell : house.strongroom->floor.grown(1).overlap(inside_of(level))) {
    if (level.terrain[cell] == Terrain::Wall) level.terrain[cell] = Terrain::WardedWall;
  }
  if (!make_peephole(house, rng)) return false;
  const std::vector<Gap> gaps = openings(level, *house.anteroom, *house.strongroom, rng);
  if (gaps.empty()) return false;
  level.terrain[gaps.front().cell] = Terrain::LockedDoor;
  level.locks.push_back({gaps.front().cell, &thing_kind(rules, "iron_key")});
  return make_door(level, *house.near_den, *house.strongroom, rng);
}

void lock_gate(House& house, const Ruleset& rules) {
  for (const Pos cell : house.way_out->floor) {
    if (house.level.terrain[cell] == Terrain::Gate)
      house.level.locks.push_back({cell, &thing_kind(rules, "gate_key")});
  }
}

// No room is a dead end if it can be helped, and the entry has no grille to be seen through.
void join_pair(Level& level, Room& first, Room& second, Rng& rng) {
  const auto either_is = [&](Purpose purpose) {
    return first.purpose == purpose || second.purpose == purpose;
  };
  if (either_is(Purpose::Strongroom)) return;
  const bool is_needed = first.next_door.size() < 2 || second.next_door.size() < 2;
  const bool has_door = (is_needed || rng.percent(either_is(Purpose::Passage) ? 60 : 25)) &&
                        make_door(level, first, second, rng);
  if (!either_is(Purpose::Entry) && rng.percent(has_door ? 35 : 70))
    make_grille(level, first, second, rng);
}

}  // namespace

bool join_rooms(House& house, const Ruleset& rules, Rng& rng) {
  if (!secure_strongroom(house, rules, rng)) return false;
  lock_gate(house, rules);
  std::vector<std::pair<Room*, Room*>> pairs;
  for (auto first = house.rooms.begin(); first != house.rooms.end(); ++first) {
    for (auto second = first + 1; second != house.rooms.end(); ++second) {
      if (!wall_between(*first, *second).empty()) pairs.emplace_back(&*first, &*second);
    }
  }
  rng.shuffle(pairs);
  for (const auto& [first, second] : pairs) join_pair(house.level, *first, *second, rng);
  return std::ranges::all_of(house.rooms, [&](const Room& room) {
    return &room == house.strongroom || room.next_door.size() >= 2;
  });
}

}  // namespace rl::heist::building
