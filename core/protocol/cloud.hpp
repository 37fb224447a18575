#pragma once

#include <cstdint>
#include <string_view>

#include "base/table.hpp"
#include "protocol/glyph.hpp"

namespace rl {

// What can fill the air of a cell.
enum class Cloud : std::uint8_t { Fire, Poison, Sleep, Confusion, Smoke, Ember };

struct CloudKind {
  std::string_view id;
  std::string_view name;
  Glyph glyph;
  std::string_view description;
};

// In the order of Cloud.
inline constexpr CloudKind kClouds[] = {
    {.id = "fire",
     .name = "fire",
     .glyph = {'&', Hue::Orange},
     .description = "It burns all who touch it, runs through grass and doors, and stops at water."},
    {.id = "poison",
     .name = "poison gas",
     .glyph = {';', Hue::Green},
     .description = "It hurts all who breathe it, every turn. It spreads and thins, and a door "
                    "holds it back."},
    {.id = "sleep",
     .name = "sleeping gas",
     .glyph = {';', Hue::Blue},
     .description =
         "All who breathe it fall asleep. It spreads and thins, and a door holds it back."},
    {.id = "confusion",
     .name = "dizzy gas",
     .glyph = {';', Hue::Pink},
     .description =
         "All who breathe it are confused. It spreads and thins, and a door holds it back."},
    {.id = "smoke",
     .name = "smoke",
     .glyph = {';', Hue::Grey},
     .description = "The Watch cannot see into it or through it. It does no harm."},
    {.id = "ember",
     .name = "burning stub",
     .glyph = {'!', Hue::Orange},
     .description = "It lights the ground for a few turns. The Gloam shun it, and the Watch come "
                    "to stamp it out."},
};

constexpr bool is_harmless(Cloud cloud) { return cloud == Cloud::Smoke || cloud == Cloud::Ember; }

constexpr auto ids_of(Cloud /*tag*/) { return ids_in(kClouds); }
constexpr const CloudKind& kind_of(Cloud cloud) { return kClouds[index_of(cloud)]; }

}  // namespace rl
