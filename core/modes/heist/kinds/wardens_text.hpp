#pragma once

#include <string_view>

namespace rl::heist {

// One to a house. Each keeps the key of its last gate.
inline constexpr std::string_view kWardensText = R"(
== monster: the Tollmaster ==
glyph: T
colour: yellow
hp: 9
attacks: 3
dark sight: 3
duty: patrol
wind up: arc
traits: stout, greedy, warden
price: 120
carries: gate key, 40 gold
description: He keeps the key of the gate's winch, and stops to count at each end of his walk. Pick
  his pocket, pay him to raise the gate, or dodge his staff until he drops.

== monster: the Miller ==
glyph: M
colour: white
hp: 10
attacks: 3
dark sight: 4
duty: patrol
wind up: line
traits: stout, greedy, warden
price: 120
carries: gate key, 40 gold
description: He keeps the key of the gate's winch, and nods off whenever the wheel turns. Rob him
  then, pay him, or sidestep his flour sacks, which burst like smoke.

== monster: the Abbot ==
glyph: O
colour: violet
hp: 8
attacks: 3
sight: 6
dark sight: 0
duty: patrol
wind up: ring
traits: stout, greedy, warden
price: 120
carries: gate key, 40 gold
description: He keeps the key of the gate's winch. He is blind, but rings a handbell every fifth
  turn, and its echo shows him all round. Rob him between rings, give alms, or dodge his crook.

== monster: the Dowager ==
glyph: D
colour: pink
hp: 9
attacks: 3
side: rival
duty: patrol
wind up: arc
traits: stout, greedy, warden
price: 120
carries: gate key, 40 gold
description: The Gloam's mistress keeps the key of the gate's winch. She hides her face from a near
  light, and can then be robbed or struck, but she drinks 4 of your rush a turn. She takes gold too.

== monster: the Master Chandler ==
glyph: C
colour: orange
hp: 12
attacks: 3
dark sight: 3
duty: patrol
wind up: line
traits: stout, greedy, warden, fireproof
price: 250
carries: gate key, 80 gold
description: He keeps the key of the street gate, and a mirror shows him what is behind: rob him
  from the side, before you have the Flame. His ladle lays a line of fire. Even he has a price.
)";

}  // namespace rl::heist
