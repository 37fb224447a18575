#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "base/random.hpp"
#include "base/short_list.hpp"
#include "modes/heist/floors/set_piece.hpp"
#include "protocol/heist_houses.hpp"

// What makes one house unlike another.
namespace rl::heist::building {

struct House;

struct Extent {
  int least = 0;
  int most = 0;
};

// A strip across a wing.
struct Band {
  Extent depth;
  Extent rooms;  // Their widths. Without any, the band is one room.
  Purpose purpose = Purpose::Common;
};

// It is as deep as the house.
struct Wing {
  Extent width;
  ShortList<Band, 4> bands;
};

// A row of wings. It may be built in either order, and so may each wing's bands.
using Plan = ShortList<const Wing*, 5>;

inline constexpr Band kPassageBand{.depth = {3, 3}, .purpose = Purpose::Passage};
inline constexpr Wing kTwoRooms{{6, 9}, {{{7, 10}}, {{7, 10}}}};
inline constexpr Wing kThreeRooms{{6, 10}, {{{5, 6}}, {{5, 6}}, {{5, 6}}}};
inline constexpr Wing kSpine{{13, 23}, {{{5, 8}, {5, 10}}, kPassageBand, {{5, 8}, {5, 10}}}};
inline constexpr Wing kCrossPassage{{3, 3}, {{.depth = {18, 18}, .purpose = Purpose::Passage}}};

// In the order in which they move in.
enum class Role : std::uint8_t {
  Scene,  // The cast of a set piece, however many that is.
  Pool,
  Den,
  Stairs,
  Prize,  // Its round looks in on the prize.
  Guard,  // Across the safest way to the stairs or, once that is hard enough, in an empty room.
  Vault,
  Bed,
  Roost  // Within earshot of the way.
};

struct Hire {
  std::string_view kind;
  Role role = Role::Guard;
  std::string_view or_else;  // Another kind, taken on half of the time.
};

struct Storey {
  std::string_view name;
  Hue stone = Hue::Grey;
  std::string_view prize;
  int bells = 2;
  ShortList<Hire, 14> roster;    // The first clerk has the key of the strongroom.
  ShortList<Hire, 3> if_second;  // Added when this is the second house of a run.
};

struct Swap {
  Terrain drawn = Terrain::Unknown;
  Terrain laid = Terrain::Unknown;
};

struct Design {
  std::span<const Plan> plans;
  std::span<const SetPiece> pieces;
  ShortList<Swap, 4> swaps;  // To make the shared pieces look at home.
  int dens = 2;
  int archways = 0;                      // The percentage of doorways that have no door.
  ShortList<std::string_view, 5> tools;  // Likelier to be found than the rest.
  std::array<Storey, kFloorsPerHouse> storeys;
  // Once the doors are hung. False is a dead end.
  bool (*finish)(House& house, Rng& rng) = nullptr;
};

const Design& toll_house_design();
const Design& mill_design();
const Design& belfry_design();
const Design& ossuary_design();
const Design& chandlery_design();

const Design& design_of(GuildHouse which);

}  // namespace rl::heist::building
