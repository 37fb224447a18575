#include "modes/heist/floors/pieces/belfry.hpp"

#include "modes/heist/floors/house.hpp"

namespace rl::heist::building {
namespace {

constexpr int kLongestRunner = 3;

// A runner leads in from most doorsteps, and often meets a room's own carpet.
bool lay_runners(House& house, Rng& rng) {
  Grid<Terrain>& map = house.level.terrain;
  const auto unroll = [&](const Room& room, Pos cell, Dir dir) {
    if (!room.is_public() || rng.one_in(3)) return;
    for (int left = kLongestRunner; left > 0 && room.floor.contains(cell); --left) {
      if (map[cell] != Terrain::Floor && map[cell] != Terrain::Boards) return;
      map[cell] = Terrain::Carpet;
      cell = cell + dir;
    }
  };
  for (const auto& [first, second, gap] : house.doorways) {
    unroll(*first, gap.before(), opposite(gap.onward));
    unroll(*second, gap.beyond(), gap.onward);
    if (map[gap.cell] == Terrain::Floor) map[gap.cell] = Terrain::Carpet;
  }
  return true;
}

constexpr Band kChapels{{4, 4}, {5, 7}};
constexpr Wing kNave{{18, 23}, {kChapels, {.depth = {8, 8}, .purpose = Purpose::Hall}, kChapels}};
constexpr Wing kCloister{{11, 14},
                         {{.depth = {11, 13}, .purpose = Purpose::Hall}, {{4, 6}, {5, 7}}}};

constexpr Plan kBelfryPlans[] = {{&kThreeRooms, &kNave, &kThreeRooms},
                                 {&kThreeRooms, &kNave, &kTwoRooms},
                                 {&kThreeRooms, &kCloister, &kSpine},
                                 {&kThreeRooms, &kCloister, &kThreeRooms, &kTwoRooms}};

constexpr Design kBelfry{
    .plans = kBelfryPlans,
    .pieces = kBelfryPieces,
    .archways = 50,
    .tools = {"roll_of_felt", "wind_up_mouse", "empty_bottle", "squib", "flask_of_oil"},
    .storeys = {{{.name = "the almonry",
                  .stone = Hue::White,
                  .prize = "alms_dish",
                  .roster = {{"porter", Role::Stairs},
                             {"clerk", Role::Prize},
                             {"monk"},
                             {"monk"},
                             {"monk"},
                             {"lurker", Role::Den},
                             {"lurker", Role::Den}},
                  .if_second = {{"thurifer"}, {"arbalest"}, {"jackdaw", Role::Scene, "bats"}}},
                 {.name = "the choir",
                  .stone = Hue::Violet,
                  .prize = "jewelled_psalter",
                  .roster = {{"monk", Role::Stairs},
                             {"clerk", Role::Prize},
                             {"thurifer"},
                             {"arbalest"},
                             {"monk"},
                             {"monk", Role::Scene, "jackdaw"},
                             {"bats", Role::Roost},
                             {"lurker", Role::Den}},
                  .if_second = {{"hound"}, {"gargoyle", Role::Scene}}},
                 {.name = "the bell loft",
                  .stone = Hue::Blue,
                  .prize = "golden_clapper",
                  .bells = 3,
                  .roster = {{"abbot", Role::Stairs},
                             {"clerk", Role::Prize},
                             {"monk"},
                             {"arbalest"},
                             {"thurifer"},
                             {"monk"},
                             {"gargoyle", Role::Scene},
                             {"jackdaw", Role::Roost},
                             {"bats", Role::Scene, "monk"},
                             {"lurker", Role::Den}},
                  .if_second = {{"sergeant"}, {"lurker", Role::Den}}}}},
    .finish = lay_runners};

}  // namespace

const Design& belfry_design() { return kBelfry; }

}  // namespace rl::heist::building
