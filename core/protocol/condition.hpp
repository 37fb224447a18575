#pragma once

#include <cstdint>
#include <string_view>

#include "base/table.hpp"
#include "protocol/event.hpp"

namespace rl {

enum class Condition : std::uint8_t {
  Asleep,
  Frozen,
  Fainted,
  Held,
  Trapped,
  Gripped,
  Burning,
  Confused,
  Blind,
  Hallucinating,
  Slowed,
  Weakened,
  Cancelled,
  Fleeing,
  Hasted,
  Levitating,
  Invisible,
  SeeingInvisible,
  SensingMonsters,
  ConfusingTouch,
  Sprawled,
  Dazzled,
  Disguised,
  Fireproof,
};

// The hero feels a condition going for this many turns before it ends.
inline constexpr int kWaningTurns = 5;

struct ConditionKind {
  std::string_view id;
  std::string_view label;
  Tone tone = Tone::Bad;  // For whoever has it.
  bool helpless = false;  // Cannot act, and is easier to hit.
  std::string_view onset;
  std::string_view monster_onset;  // Follows the monster's name. Empty if nothing shows.
  std::string_view waning;         // Empty if there is no harm in its ending.
  std::string_view ending;
};

// In the order of Condition.
inline constexpr ConditionKind kConditions[] = {
    {.id = "asleep",
     .label = "Asleep",
     .helpless = true,
     .onset = "You fall asleep.",
     .monster_onset = "falls asleep",
     .ending = "You wake."},
    {.id = "frozen",
     .label = "Frozen",
     .helpless = true,
     .onset = "You are frozen stiff.",
     .monster_onset = "is frozen stiff",
     .ending = "You can move again."},
    {.id = "fainted",
     .label = "Fainted",
     .tone = Tone::Grave,
     .helpless = true,
     .onset = "You faint from hunger.",
     .ending = "You come round."},
    {.id = "held",
     .label = "Held",
     .helpless = true,
     .onset = "You cannot move.",
     .monster_onset = "stops dead",
     .ending = "You can move again."},
    {.id = "trapped",
     .label = "Trapped",
     .onset = "Your leg is caught fast.",
     .monster_onset = "is caught fast",
     .ending = "You work your leg free."},
    {.id = "gripped", .label = "Gripped"},
    {.id = "burning",
     .label = "Burning",
     .onset = "You catch fire!",
     .monster_onset = "catches fire",
     .ending = "You are no longer on fire."},
    {.id = "confused",
     .label = "Confused",
     .onset = "Your head spins.",
     .monster_onset = "reels in confusion",
     .ending = "Your head clears."},
    {.id = "blind",
     .label = "Blind",
     .onset = "Everything goes black.",
     .monster_onset = "gropes about blindly",
     .ending = "You can see again."},
    {.id = "hallucinating",
     .label = "Dazed",
     .onset = "The shadows begin to take the oddest shapes.",
     .monster_onset = "snaps at things that are not there",
     .ending = "Things look like themselves again."},
    {.id = "slowed",
     .label = "Slow",
     .onset = "Your limbs grow heavy.",
     .monster_onset = "slows down",
     .ending = "Your limbs lighten."},
    {.id = "weakened", .label = "Sick", .monster_onset = "looks sick"},
    {.id = "cancelled", .label = "Cancelled", .monster_onset = "is stripped of its magic"},
    {.id = "fleeing", .label = "Fleeing"},
    {.id = "hasted",
     .label = "Fast",
     .tone = Tone::Good,
     .onset = "The world slows around you.",
     .monster_onset = "speeds up",
     .waning = "Your speed is wearing off.",
     .ending = "The world catches up with you."},
    {.id = "levitating",
     .label = "Floating",
     .tone = Tone::Good,
     .onset = "You float up off the ground.",
     .monster_onset = "floats up off the ground",
     .waning = "You are starting to sink. Get to firm ground.",
     .ending = "You sink to the ground."},
    {.id = "invisible",
     .label = "Invisible",
     .tone = Tone::Good,
     .monster_onset = "fades from sight"},
    {.id = "seeing_invisible",
     .label = "Keen",
     .tone = Tone::Good,
     .onset = "Your eyes sharpen, until nothing could hide from them.",
     .waning = "Your keen sight is starting to fade.",
     .ending = "Your eyes lose their edge."},
    {.id = "sensing_monsters",
     .label = "Sensing",
     .tone = Tone::Good,
     .onset = "You sense every creature on this level.",
     .waning = "Your sense of the creatures is growing faint.",
     .ending = "Your sense of the creatures fades."},
    {.id = "confusing_touch",
     .label = "Charged",
     .tone = Tone::Good,
     .onset = "Your hands glow red. Your next blow will confuse.",
     .ending = "Your hands stop glowing."},
    {.id = "sprawled",
     .label = "Sprawled",
     .helpless = true,
     .onset = "You go sprawling.",
     .monster_onset = "goes sprawling",
     .ending = "You pick yourself up."},
    {.id = "dazzled", .label = "Dazzled", .monster_onset = "is dazzled"},
    {.id = "disguised",
     .label = "Disguised",
     .tone = Tone::Good,
     .onset = "You could pass for one of the Watch.",
     .waning = "Your disguise is slipping.",
     .ending = "Your disguise is gone."},
    {.id = "fireproof", .label = "Fireproof", .tone = Tone::Good},
};

constexpr auto ids_of(Condition /*tag*/) { return ids_in(kConditions); }

constexpr const ConditionKind& kind_of(Condition condition) {
  return kConditions[index_of(condition)];
}

enum class Hunger : std::uint8_t { Fed, Hungry, Weak, Starving };

constexpr std::array<std::string_view, 4> ids_of(Hunger /*tag*/) {
  return {"fed", "hungry", "weak", "starving"};
}

}  // namespace rl
