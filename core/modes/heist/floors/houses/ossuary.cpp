#include "modes/heist/floors/pieces/ossuary.hpp"

#include "modes/heist/floors/design.hpp"

namespace rl::heist::building {
namespace {

constexpr Band kCrypts{{4, 6}, {4, 6}};
constexpr Wing kVaults{{6, 7}, {{{5, 6}}, {{5, 6}}, {{5, 6}}}};
constexpr Wing kCryptBlock{{9, 13}, {kCrypts, kCrypts, kCrypts}};
constexpr Wing kCatacomb{{14, 23}, {kCrypts, kPassageBand, kCrypts, kCrypts}};

constexpr Plan kOssuaryPlans[] = {{&kVaults, &kCatacomb, &kVaults},
                                  {&kVaults, &kCatacomb, &kCryptBlock},
                                  {&kVaults, &kCryptBlock, &kCrossPassage, &kCryptBlock}};

constexpr Design kOssuary{
    .plans = kOssuaryPlans,
    .pieces = kOssuaryPieces,
    .swaps = {{Terrain::Carpet, Terrain::Floor},
              {Terrain::Boards, Terrain::Floor},
              {Terrain::Glass, Terrain::Bones},
              {Terrain::Table, Terrain::Tomb}},
    .dens = 3,
    .archways = 60,
    .tools = {"cut_of_meat", "stick_of_chalk", "hand_mirror", "squib", "flask_of_oil"},
    .storeys = {
        {{.name = "the lych house",
          .stone = Hue::Grey,
          .prize = "mourning_ring",
          .bells = 1,
          .roster = {{"porter", Role::Stairs},
                     {"sexton", Role::Prize},
                     {"sexton"},
                     {"clerk"},
                     {"lurker", Role::Den},
                     {"lurker", Role::Den},
                     {"lurker", Role::Den}},
          .if_second = {{"hound"}, {"gargoyle", Role::Scene}, {"wick_thief", Role::Den, "moths"}}},
         {.name = "the catacombs",
          .stone = Hue::Green,
          .prize = "saints_finger",
          .roster = {{"porter", Role::Stairs},
                     {"sexton", Role::Prize},
                     {"sexton"},
                     {"clerk"},
                     {"gargoyle", Role::Scene},
                     {"lurker", Role::Den},
                     {"lurker", Role::Den},
                     {"wick_thief", Role::Den},
                     {"gaunt", Role::Bed},
                     {"moths", Role::Roost}},
          .if_second = {{"sexton"}, {"risen", Role::Scene}}},
         {.name = "the Dowager's vault",
          .stone = Hue::Pink,
          .prize = "gilded_skull",
          .roster = {{"dowager", Role::Stairs},
                     {"sexton", Role::Prize},
                     {"sexton"},
                     {"clerk"},
                     {"gargoyle", Role::Scene},
                     {"risen", Role::Scene},
                     {"lurker", Role::Den},
                     {"lurker", Role::Den},
                     {"lurker", Role::Den},
                     {"wick_thief", Role::Den}},
          .if_second = {{"hound"}, {"sexton"}, {"gaunt", Role::Bed}}}}}};

}  // namespace

const Design& ossuary_design() { return kOssuary; }

}  // namespace rl::heist::building
