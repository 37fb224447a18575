#pragma once

#include "engine/state/kinds.hpp"

namespace rl {

inline constexpr ItemKind kSundries[] = {
    {.id = "gold", .name = "gold piece", .category = Category::Gold, .description = "Your score."},
    {.id = "amulet",
     .name = "Amulet",
     .category = Category::Amulet,
     .value = 1000,
     .effects = {Remark{
         "The Amulet begins to sing, and the whole dungeon hears it. Make for the stairs up!"}},
     .description = "What you came for. Carry it up to the daylight to win."},
    {.id = "food.ration",
     .name = "ration",
     .category = Category::Food,
     .weight = 90,
     .value = 2,
     .effects = {Nourish{{1, 400, 1099}}},
     .description = "Hard bread and harder cheese. A meal also restores a point of lost strength."},
    {.id = "food.cave_pear",
     .name = "cave pear",
     .category = Category::Food,
     .weight = 10,
     .value = 2,
     .effects = {Nourish{{1, 400, 1099}}},
     .description = "Pale, sweet and as filling as a ration. Nobody has seen the tree."},
};

}  // namespace rl
