#pragma once

#include "engine/state/ruleset.hpp"

namespace rl {

inline constexpr MonsterKind kArenaMonsters[] = {
    {.id = "arena.monster",
     .name = "monster",
     .glyph = {'M', Hue::Blue},
     .traits = {Trait::Aggressive},
     .description = "It comes straight at you. Meet it with a sword, or not at all."}};

inline constexpr ItemKind kArenaItems[] = {{.id = "arena.sword",
                                            .name = "sword",
                                            .category = Category::Weapon,
                                            .plain = true,
                                            .glyph = Glyph{'s', Hue::Yellow},
                                            .description = "One blow of it kills."}};

// Round n has n monsters. It can be won, though not by standing still.
Level arena_level(const Ruleset& rules, std::uint64_t seed, int round);

}  // namespace rl
