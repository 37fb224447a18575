#pragma once

#include "engine/state/ruleset.hpp"

namespace rl {

// A monster's `level` is its HP in twentieths of the hero's power when they meet.
inline constexpr int kLevelOfAnEqual = 20;

inline constexpr MonsterKind kHoardMonsters[] = {
    {.id = "hoard.spider",
     .name = "spider",
     .glyph = {'s', Hue::Grey},
     .level = 4,
     .traits = {Trait::Aggressive},
     .description = "The least of the hoard's keepers."},
    {.id = "hoard.snake",
     .name = "snake",
     .glyph = {'S', Hue::Green},
     .level = 7,
     .traits = {Trait::Aggressive},
     .description = "A quick fight, if you are rested."},
    {.id = "hoard.grue",
     .name = "grue",
     .glyph = {'G', Hue::Violet},
     .level = 10,
     .traits = {Trait::Aggressive},
     .description = "Nobody has seen one in good light."},
    {.id = "hoard.nuibus",
     .name = "nuibus",
     .glyph = {'N', Hue::Pink},
     .level = 12,
     .traits = {Trait::Aggressive},
     .description = "More than half your match, and far less explicable."},
    {.id = "hoard.wyvern",
     .name = "wyvern",
     .glyph = {'W', Hue::Orange},
     .level = 15,
     .traits = {Trait::Aggressive},
     .description = "Do not meet it tired."},
    {.id = "hoard.dragon",
     .name = "dragon",
     .glyph = {'D', Hue::Red},
     .level = 18,
     .traits = {Trait::Aggressive},
     .description = "Nearly your match. Snatch its gold and run, or be ready to pay."},
};

Level hoard_level(const Ruleset& rules, std::uint64_t seed, int depth);

}  // namespace rl
