#include "modes/heist/floors/pieces/toll_house.hpp"

#include <algorithm>

#include "modes/heist/floors/house.hpp"

namespace rl::heist::building {
namespace {

// In steps: to the other side of a turnstile, and added to the way to the stairs.
constexpr Extent kWayRoundToll{8, 44};
constexpr Extent kSavedByToll{3, 30};

bool is_within(Extent extent, int steps) { return steps >= extent.least && steps <= extent.most; }

// Cuts a door that makes a fair way round, if there is none already. `unpaid` has its turnstiles
// walled up.
bool leave_way_round(House& house, Grid<Terrain>& unpaid, int direct) {
  const Distances out = steps_over(unpaid, house.level.start);
  if (out[house.level.exit] - direct <= kSavedByToll.most)
    return is_within(kSavedByToll, out[house.level.exit] - direct);
  const Distances back = steps_over(unpaid, house.level.exit);
  for (const Room& first : house.rooms) {
    for (const Room& second : house.rooms) {
      if (&first == &second || &first == house.strongroom || &second == house.strongroom) continue;
      for (const Gap& gap : openings(house.level, first, second)) {
        if (!is_within(kSavedByToll, out[gap.before()] + 2 + back[gap.beyond()] - direct)) continue;
        house.level.terrain[gap.cell] = unpaid[gap.cell] = Terrain::Door;
        return true;
      }
    }
  }
  return false;
}

// One is on the direct way, as late as can be, when there is something in the purse. All can be
// gone round, at a cost in steps.
bool set_turnstiles(House& house, Rng& rng) {
  Level& level = house.level;
  Grid<Terrain> unpaid = with_gate_open(house);
  const std::vector<Pos> way = shortest_way(unpaid, level.start, level.exit);
  const auto try_at = [&](const Doorway& doorway, bool is_on_way) {
    const Gap& gap = doorway.gap;
    if (unpaid[gap.cell] != Terrain::Door || house.is_shut_in(*doorway.first) ||
        house.is_shut_in(*doorway.second))
      return false;
    unpaid[gap.cell] = Terrain::Wall;
    const bool is_choice =
        is_on_way ? leave_way_round(house, unpaid, static_cast<int>(way.size()) - 1)
                  : is_within(kWayRoundToll, steps_between(unpaid, gap.before(), gap.beyond()));
    if (is_choice) {
      level.terrain[gap.cell] = Terrain::Turnstile;
    } else {
      unpaid[gap.cell] = Terrain::Door;
    }
    return is_choice;
  };
  const auto takes_toll = [&](Pos cell) {
    return std::ranges::any_of(house.doorways, [&](const Doorway& doorway) {
      return doorway.gap.cell == cell && try_at(doorway, true);
    });
  };
  if (std::none_of(way.rbegin(), way.rend(), takes_toll)) return false;
  const int wanted = house.depth == 1 ? 2 : rng.between(2, 3);
  int count = 1;
  for (const Doorway& doorway : house.doorways) {
    if (count < wanted && try_at(doorway, false)) ++count;
  }
  return count >= 2;
}

constexpr Plan kTollHousePlans[] = {
    {&kThreeRooms, &kSpine, &kTwoRooms},
    {&kThreeRooms, &kSpine, &kThreeRooms},
    {&kThreeRooms, &kTwoRooms, &kSpine},
    {&kSpine, &kTwoRooms, &kSpine},
    {&kThreeRooms, &kCrossPassage, &kSpine, &kTwoRooms},
    {&kTwoRooms, &kThreeRooms, &kCrossPassage, &kTwoRooms, &kThreeRooms}};

constexpr Design kTollHouse{
    .plans = kTollHousePlans,
    .pieces = kTollHousePieces,
    .tools = {"bag_of_brass", "wedge", "watchmans_cloak", "smoke_pot", "vial_of_acid"},
    .storeys = {{{.name = "the counting house",
                  .stone = Hue::Brown,
                  .prize = "days_takings",
                  .bells = 1,
                  .roster = {{"porter", Role::Stairs},
                             {"watchman", Role::Prize},
                             {"assessor"},
                             {"clerk"},
                             {"porter", Role::Bed},
                             {"lurker", Role::Den},
                             {"lurker", Role::Den}},
                  .if_second = {{"sergeant"}, {"hound"}, {"arbalest"}}},
                 {.name = "the wardrooms",
                  .stone = Hue::Grey,
                  .prize = "guilds_seal",
                  .roster = {{"porter", Role::Stairs},
                             {"watchman", Role::Prize},
                             {"hound"},
                             {"arbalest"},
                             {"assessor"},
                             {"clerk"},
                             {"porter", Role::Scene, "gargoyle"},
                             {"lurker", Role::Den},
                             {"gaunt", Role::Bed}},
                  .if_second = {{"sergeant"}, {"moths", Role::Den, "lurker"}}},
                 {.name = "the gatehouse",
                  .stone = Hue::Blue,
                  .prize = "golden_scales",
                  .roster = {{"tollmaster", Role::Stairs},
                             {"watchman", Role::Prize},
                             {"sergeant"},
                             {"arbalest"},
                             {"assessor"},
                             {"clerk"},
                             {"porter", Role::Vault},
                             {"hound", Role::Scene, "porter"},
                             {"lurker", Role::Den},
                             {"lurker", Role::Den}},
                  .if_second = {{"hound"}, {"watchman"}}}}},
    .finish = set_turnstiles};

}  // namespace

const Design& toll_house_design() { return kTollHouse; }

}  // namespace rl::heist::building
