#pragma once

#include <cstdint>
#include <string_view>

#include "base/table.hpp"

// The Guild's houses, as every thief has heard of them.
namespace rl {

enum class GuildHouse : std::uint8_t { TollHouse, Mill, Belfry, Ossuary, Chandlery };

inline constexpr int kFloorsPerHouse = 3;
inline constexpr int kHousesPerRun = 3;

// A din that comes round, and covers every other sound but a bell.
struct Din {
  std::string_view source = "clock";
  std::string_view doing = "strikes";
  int period = 30;
  int length = 4;

  bool operator==(const Din&) const = default;
};

struct HouseKind {
  std::string_view id;
  std::string_view name;
  std::string_view rule;
  std::string_view people;
  Din din;
};

// In the order of GuildHouse.
inline constexpr HouseKind kGuildHouses[] = {
    {.id = "toll_house",
     .name = "The Toll House",
     .rule = "Each turnstile takes a tenth of your purse.",
     .people = "It is well lit and rich, and nearly all of its people can be bought."},
    {.id = "mill",
     .name = "The Drowned Mill",
     .rule = "The wheel drowns every sound for 6 turns in 14.",
     .people = "Its floors are awash. Geese keep watch, and eels keep the water.",
     .din = {"wheel", "turns", 14, 6}},
    {.id = "belfry",
     .name = "The Belfry",
     .rule = "Every noise but a footfall carries twice as far.",
     .people = "Its monks are blind, so light is safe, but they hunt by ear.",
     .din = {"choir", "sings", 60, 14}},
    {.id = "ossuary",
     .name = "The Ossuary",
     .rule = "Bodies rise, and each stage of the alarm opens two tombs.",
     .people = "It is dark, with few of the Watch and many of the Gloam."},
    {.id = "chandlery",
     .name = "The Chandlery",
     .rule = "Its wax floors are silent, but catch fire behind a bare rush.",
     .people = "The Guild's own house, where the First Flame is kept."}};

constexpr auto ids_of(GuildHouse /*tag*/) { return ids_in(kGuildHouses); }
constexpr const HouseKind& kind_of(GuildHouse house) { return kGuildHouses[index_of(house)]; }

}  // namespace rl
