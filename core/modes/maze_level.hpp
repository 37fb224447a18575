#pragma once

#include <vector>

#include "engine/state/ruleset.hpp"

namespace rl {

inline constexpr int kLastNewEnemy = 9;

// An enemy's `level` is its HP in fours, and its one attack's sides are its damage.
inline constexpr MonsterKind kMazeEnemies[] = {
    {.id = "maze.rat",
     .name = "rat",
     .glyph = {'r', Hue::Brown},
     .first_depth = 1,
     .last_depth = 3,
     .level = 1,
     .attacks = {{1, 3}},
     .traits = {Trait::Aggressive},
     .description = "Damage 3."},
    {.id = "maze.goblin",
     .name = "goblin",
     .glyph = {'g', Hue::Green},
     .first_depth = 1,
     .last_depth = 5,
     .level = 2,
     .attacks = {{1, 4}},
     .traits = {Trait::Aggressive},
     .description = "Damage 4."},
    {.id = "maze.skeleton",
     .name = "skeleton",
     .glyph = {'k', Hue::White},
     .first_depth = 3,
     .last_depth = 8,
     .level = 3,
     .attacks = {{1, 6}},
     .traits = {Trait::Aggressive},
     .description = "Damage 6."},
    {.id = "maze.ogre",
     .name = "ogre",
     .glyph = {'O', Hue::Orange},
     .first_depth = 5,
     .last_depth = kLastNewEnemy,
     .level = 5,
     .attacks = {{1, 8}},
     .traits = {Trait::Aggressive},
     .description = "Damage 8, and one more in each maze past the ninth."},
    {.id = "maze.minotaur",
     .name = "minotaur",
     .glyph = {'M', Hue::Red},
     .first_depth = 8,
     .last_depth = kLastNewEnemy,
     .level = 7,
     .attacks = {{1, 12}},
     .traits = {Trait::Aggressive},
     .description = "Damage 12, and one more in each maze past the ninth."},
};

// The weapons from worst to best, then the salve.
inline constexpr ItemKind kMazeItems[] = {
    {.id = "maze.knife",
     .name = "knife",
     .category = Category::Weapon,
     .damage = {1, 5},
     .plain = true,
     .description = "Damage 5."},
    {.id = "maze.club",
     .name = "club",
     .category = Category::Weapon,
     .damage = {1, 7},
     .plain = true,
     .description = "Damage 7."},
    {.id = "maze.hatchet",
     .name = "hatchet",
     .category = Category::Weapon,
     .damage = {1, 9},
     .plain = true,
     .description = "Damage 9."},
    {.id = "maze.sabre",
     .name = "sabre",
     .category = Category::Weapon,
     .damage = {1, 12},
     .plain = true,
     .description = "Damage 12."},
    {.id = "maze.flail",
     .name = "flail",
     .category = Category::Weapon,
     .damage = {1, 15},
     .plain = true,
     .description = "Damage 15."},
    {.id = "maze.halberd",
     .name = "halberd",
     .category = Category::Weapon,
     .damage = {1, 19},
     .plain = true,
     .description = "Damage 19."},
    {.id = "maze.labrys",
     .name = "labrys",
     .category = Category::Weapon,
     .damage = {1, 24},
     .plain = true,
     .description = "Damage 24."},
    {.id = "maze.salve",
     .name = "salve",
     .category = Category::Food,
     .glyph = Glyph{'!', Hue::Pink},
     .description = "Heals a quarter of your HP, if you step on it when that badly hurt."},
};
inline constexpr const ItemKind* kMazeSalve = std::end(kMazeItems) - 1;

Level maze_level(const Ruleset& rules, std::uint64_t seed, int depth);
std::vector<Pos> order_of_carving(std::uint64_t seed, int depth);

}  // namespace rl
