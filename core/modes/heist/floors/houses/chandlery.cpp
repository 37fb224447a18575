#include "modes/heist/floors/pieces/chandlery.hpp"

#include "modes/heist/floors/design.hpp"

namespace rl::heist::building {
namespace {

constexpr Band kLowHall{.depth = {8, 9}, .purpose = Purpose::Hall};
constexpr Wing kTwoHalls{{12, 16}, {kLowHall, kLowHall}};
constexpr Wing kGreatHall{{12, 16},
                          {{.depth = {11, 12}, .purpose = Purpose::Hall}, {{5, 6}, {5, 9}}}};

constexpr Plan kChandleryPlans[] = {{&kThreeRooms, &kGreatHall, &kGreatHall},
                                    {&kThreeRooms, &kTwoHalls, &kGreatHall},
                                    {&kThreeRooms, &kThreeRooms, &kTwoHalls, &kThreeRooms},
                                    {&kThreeRooms, &kGreatHall, &kCrossPassage, &kThreeRooms}};

constexpr Design kChandlery{
    .plans = kChandleryPlans,
    .pieces = kChandleryPieces,
    .swaps = {{Terrain::Boards, Terrain::Wax}, {Terrain::Carpet, Terrain::Wax}},
    .archways = 30,
    .tools = {"pail_of_water", "smoke_pot", "folding_screen", "poppy_dart", "watchmans_cloak"},
    .storeys = {{{.name = "the tallow works",
                  .stone = Hue::Orange,
                  .prize = "guilds_charter",
                  .roster = {{"porter", Role::Stairs},
                             {"watchman", Role::Prize},
                             {"sergeant"},
                             {"lensman"},
                             {"tallow_man"},
                             {"linkboy"},
                             {"clerk"},
                             {"tallow_man", Role::Scene, "lensman"},
                             {"lurker", Role::Den},
                             {"lurker", Role::Den},
                             {"moths", Role::Den, "wick_thief"}}},
                 {.name = "the dipping halls",
                  .stone = Hue::Yellow,
                  .prize = "ambergris_candle",
                  .roster = {{"lensman", Role::Stairs},
                             {"watchman", Role::Prize},
                             {"sergeant"},
                             {"hound"},
                             {"tallow_man"},
                             {"linkboy"},
                             {"clerk"},
                             {"porter", Role::Vault},
                             {"lensman", Role::Scene, "tallow_man"},
                             {"lurker", Role::Den},
                             {"wick_thief", Role::Den},
                             {"gaunt", Role::Bed}}},
                 {.name = "the hall of the Flame",
                  .stone = Hue::White,
                  .prize = "first_flame",
                  .roster = {{"master_chandler", Role::Stairs},
                             {"watchman", Role::Prize},
                             {"sergeant"},
                             {"lensman"},
                             {"tallow_man"},
                             {"linkboy"},
                             {"tallow_man"},
                             {"lensman"},
                             {"clerk"},
                             {"porter", Role::Vault},
                             {"lurker", Role::Den},
                             {"lurker", Role::Den},
                             {"lurker", Role::Den}}}}}};

}  // namespace

const Design& chandlery_design() { return kChandlery; }

}  // namespace rl::heist::building
