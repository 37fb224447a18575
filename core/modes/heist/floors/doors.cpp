#include <algorithm>
#include <bit>
#include <cstdint>

#include "modes/heist/floors/stages.hpp"

// Every two rooms that touch get a door, and then doors are taken away.
namespace rl::heist::building {
namespace {

constexpr int kMostChanges = 24;
constexpr int kLargestDeadEnd = 20;  // In cells.
constexpr int kPercentOfSpareDoorsKept = 45;

using RoomSet = std::uint32_t;  // A bit for each.
using Links = std::array<RoomSet, 32>;

RoomSet reached_over(const Links& links, RoomSet reached) {
  for (RoomSet fresh = reached; fresh != 0;) {
    const RoomSet found = links[std::countr_zero(fresh)] & ~reached;
    fresh = (fresh & (fresh - 1)) | found;
    reached |= found;
  }
  return reached;
}

// All rooms are joined, and no one door is on every way to the prize. Only a niche may be made a
// dead end by doing without a door.
bool is_well_joined(const House& house, const Doorway* without = nullptr) {
  const auto index = [&](const Room* room) { return room - house.rooms.data(); };
  const auto bit = [&](const Room* room) { return RoomSet{1} << index(room); };
  Links links{};
  const auto toggle = [&](const Doorway& doorway) {
    links[index(doorway.first)] ^= bit(doorway.second);
    links[index(doorway.second)] ^= bit(doorway.first);
  };
  for (const Doorway& doorway : house.doorways) {
    if (&doorway != without) toggle(doorway);
  }
  const RoomSet reached = reached_over(links, bit(house.entry));
  for (const Room& room : house.rooms) {
    const bool is_niche = room.floor.width * room.floor.height <= kLargestDeadEnd;
    const bool loses_door =
        without != nullptr && (without->first == &room || without->second == &room);
    const int least = loses_door && !is_niche && &room != house.dens.front() ? 2 : 1;
    if (&room != house.strongroom &&
        ((reached & bit(&room)) == 0 || std::popcount(links[index(&room)]) < least))
      return false;
  }
  const RoomSet by_prize = bit(house.anteroom) | bit(house.dens.front());
  return std::ranges::all_of(house.doorways, [&](const Doorway& doorway) {
    if (&doorway == without) return true;
    toggle(doorway);
    const bool has_way_round = (reached_over(links, bit(house.entry)) & by_prize) != 0;
    toggle(doorway);
    return has_way_round;
  });
}

template <class Visit>
void for_each_pair(House& house, Visit visit) {
  for (auto first = house.rooms.begin(); first != house.rooms.end(); ++first) {
    for (auto second = first + 1; second != house.rooms.end(); ++second) {
      if (&*first != house.strongroom && &*second != house.strongroom) visit(*first, *second);
    }
  }
}

void hang_every_door(House& house, Rng& rng) {
  for_each_pair(house, [&](Room& first, Room& second) {
    const std::vector<Gap> gaps = openings(house.level, first, second);
    if (gaps.empty()) return;
    house.doorways.push_back({&first, &second, rng.pick(gaps)});
    house.level.terrain[house.doorways.back().gap.cell] = Terrain::Door;
  });
  rng.shuffle(house.doorways);
}

// False if the house cannot do without it.
bool wall_up(House& house, const Doorway& doorway) {
  if (!is_well_joined(house, &doorway)) return false;
  house.level.terrain[doorway.gap.cell] = Terrain::Wall;
  house.doorways.erase(house.doorways.begin() + (&doorway - house.doorways.data()));
  return true;
}

// Moves the door on the way that can be moved farthest off it. False if none can.
bool move_a_door(House& house, const std::vector<Pos>& way) {
  Level& level = house.level;
  const Grid<Terrain> map = with_gate_open(house);
  const Distances out = steps_over(map, level.start);
  const Distances back = steps_over(map, level.exit);
  int longest = out[level.exit];
  Doorway* moved = nullptr;
  Gap place;
  for (Doorway& doorway : house.doorways) {
    if (std::ranges::count(way, doorway.gap.cell) == 0) continue;
    const bool is_onward = out[doorway.gap.before()] < out[doorway.gap.beyond()];
    for (const Gap& gap : openings(level, *doorway.first, *doorway.second)) {
      const int length = is_onward ? out[gap.before()] + 2 + back[gap.beyond()]
                                   : out[gap.beyond()] + 2 + back[gap.before()];
      if (length <= longest || length >= kUnreached) continue;
      longest = length;
      moved = &doorway;
      place = gap;
    }
  }
  if (moved == nullptr) return false;
  level.terrain[moved->gap.cell] = Terrain::Wall;
  level.terrain[place.cell] = Terrain::Door;
  moved->gap = place;
  return true;
}

void lengthen_way(House& house, int steps_wanted) {
  for (int change = 0; change < kMostChanges; ++change) {
    const std::vector<Pos> way =
        shortest_way(with_gate_open(house), house.level.start, house.level.exit);
    if (way.empty() || std::ssize(way) > steps_wanted) return;
    const auto is_shut = [&](const Doorway& doorway) {
      return std::ranges::count(way, doorway.gap.cell) > 0 && wall_up(house, doorway);
    };
    if (std::ranges::none_of(house.doorways, is_shut) && !move_a_door(house, way)) return;
  }
}

// Two cells wide, where there is room.
void make_grille(Level& level, const Room& first, const Room& second, Rng& rng) {
  const std::vector<Gap> gaps = openings(level, first, second);
  if (gaps.empty()) return;
  const Pos cell = rng.pick(gaps).cell;
  level.terrain[cell] = Terrain::Grille;
  const auto beside =
      std::ranges::find_if(gaps, [&](const Gap& gap) { return distance(gap.cell, cell) == 1; });
  if (beside != gaps.end()) level.terrain[beside->cell] = Terrain::Grille;
}

void let_in_light(House& house, Rng& rng) {
  const auto may_open = [&](const Room& first, const Room& second) {
    return !house.is_shut_in(first) && !house.is_shut_in(second);
  };
  for_each_pair(house, [&](const Room& first, const Room& second) {
    const bool has_door = std::ranges::count(first.next_door, &second) > 0;
    if (rng.percent(has_door ? 25 : 60) && may_open(first, second))
      make_grille(house.level, first, second, rng);
  });
  for (const auto& [first, second, gap] : house.doorways) {
    if (first->is_public() && second->is_public() && rng.percent(house.design.archways))
      house.level.terrain[gap.cell] = Terrain::Floor;
  }
}

}  // namespace

bool join_rooms(House& house, Rng& rng) {
  hang_every_door(house, rng);
  if (!is_well_joined(house)) return false;
  lengthen_way(house, kLeastStepsToStairs + (house.depth == 1 ? 0 : rng.between(2, 12)));
  for (auto left = house.doorways.size(); left > 0; --left) {
    if (!rng.percent(kPercentOfSpareDoorsKept)) wall_up(house, house.doorways[left - 1]);
  }
  if (steps_between(with_gate_open(house), house.level.start, house.level.exit) <
      kLeastStepsToStairs)
    return false;
  for (const auto& [first, second, gap] : house.doorways) {
    first->next_door.push_back(second);
    second->next_door.push_back(first);
  }
  let_in_light(house, rng);
  return true;
}

}  // namespace rl::heist::building
