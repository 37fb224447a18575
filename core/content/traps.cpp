#include "content/tables.hpp"

namespace rl {
namespace {

constexpr TrapKind kTraps[] = {
    {.id = "trapdoor",
     .name = "trapdoor",
     .hue = Hue::Brown,
     .effects = {Fall{}},
     .description = "Drops whoever treads on it to the level below, unhurt."},
    {.id = "bear",
     .name = "bear trap",
     .hue = Hue::Grey,
     .effects = {Inflict{Condition::Trapped, {.plus = 4}}},
     .description = "Holds a leg for a few turns. Its catch can still fight."},
    {.id = "sleeping_gas",
     .name = "sleeping gas trap",
     .hue = Hue::Violet,
     .effects = {Release{Cloud::Sleep}},
     .description = "Lets loose a cloud of sleeping gas."},
    {.id = "arrow",
     .name = "arrow trap",
     .hue = Hue::Red,
     .effects = {Aim{8, "the arrow"}, Hurt{{1, 6}, "an arrow"}},
     .description = "Looses an arrow, for 1d6. Armour may turn it."},
    {.id = "dart",
     .name = "dart trap",
     .hue = Hue::Green,
     .effects = {Aim{10, "the dart"}, Hurt{{1, 4}, "a dart"},
                 SavingThrow{SavingThrow::Poison, "the poison"}, Weaken{{1, 1}}},
     .description = "Looses a poisoned dart, for 1d4, that can sap strength."},
    {.id = "teleport",
     .name = "teleport trap",
     .hue = Hue::Pink,
     .effects = {Teleport{}},
     .description = "Flings whoever treads on it far across the level."},
    {.id = "rust",
     .name = "rust trap",
     .hue = Hue::Blue,
     .effects = {Remark{"Brine gushes over you."}, Rust{}},
     .description = "A gush of brine that rusts metal armour."},
    {.id = "fire",
     .name = "fire trap",
     .hue = Hue::Orange,
     .effects = {Release{Cloud::Fire}},
     .description = "Sets the cells around it alight."},
    {.id = "poison_gas",
     .name = "poison gas trap",
     .hue = Hue::Green,
     .effects = {Release{Cloud::Poison}},
     .description = "Lets loose a cloud of poison gas."},
    {.id = "bell",
     .name = "bell trap",
     .hue = Hue::Yellow,
     .effects = {Clamour{30}},
     .description = "Rings a bell that can be heard across much of the level."},
    {.id = "mystery",
     .name = "strange trap",
     .hue = Hue::Teal,
     .effects = {Remark{
         "For a moment you smell rain.\nSomewhere a clock strikes thirteen.\nYour shadow arrives a "
         "moment after you.\nA voice says your name, and apologises.\nThe floor sighs."}},
     .description = "Whatever it was built to do, it does no harm now."},
};
static_assert(ids_are_unique(kTraps));

}  // namespace

std::span<const TrapKind> trap_kinds() { return kTraps; }

}  // namespace rl
