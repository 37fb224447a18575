#pragma once

#include <string_view>

namespace rl::heist {

// The Gloam, and the beasts and toys that belong to neither people.
inline constexpr std::string_view kGloamText = R"(
== monster: lurker ==
glyph: l
colour: violet
hp: 3
attacks: 2
side: rival
description: One of the Gloam. It hunts by ear and will not step into light, but it follows a bare
  rush and drinks it. It fights any of the Watch that it is led to.

== monster: gaunt ==
glyph: G
colour: pink
hp: 7
attacks: 3
side: rival
duty: still
wind up: ring
traits: stout
description: The eldest of the Gloam, asleep on what it has dragged home. Noise or a near light wakes
  it. It strikes all round, a turn after it rears.

== monster: eel ==
glyph: j
colour: teal
hp: 2
attacks: 2
side: rival
traits: swift
description: It never leaves the water, and minds no light. Wade near it and it comes fast. On dry
  ground you are safe, and the Watch who wade after you are not.

== monster: gargoyle ==
glyph: Y
colour: grey
hp: 4
attacks: 3
side: rival
duty: still
traits: stout, swift
description: Stone, and proof against all, while any light is on it. In the dark it comes for anyone whom it has in line
  within six cells, two cells a turn.

== monster: wick-thief ==
glyph: W
colour: blue
hp: 1
attacks: none
side: rival
description: The one of the Gloam that loves light. It pinches out lamps, and runs at a bare rush to
  swallow it whole. Strike it and your rush comes back.

== monster: risen ==
glyph: z
colour: green
hp: 3
attacks: 2
side: rival
description: It was a body. It minds no light, and shuffles at half your pace toward whoever is
  nearest, you or the Watch.

== monster: moths ==
glyph: m
colour: grey
hp: 1
attacks: none
side: rival
traits: seeks flame, flies, not aggressive
description: They flock to a bare flame, and the din of their wings gives you away. Veil your rush
  and they lose you.

== monster: bats ==
glyph: f
colour: violet
hp: 1
attacks: none
side: rival
duty: still
traits: flies, not aggressive
description: Any noise that reaches their roost sets them shrieking, and that carries far.
  Whoever hears it comes to the roost, wherever you are by then.

== monster: jackdaw ==
glyph: q
colour: blue
hp: 1
attacks: none
side: rival
duty: still
traits: flies, not aggressive
description: It flies at a purse that clinks, and takes a quarter of it back to its perch. It keeps
  all that it has stolen there, from you and from others.

== monster: clockwork mouse ==
glyph: r
colour: teal
hp: 1
attacks: none
side: ally
traits: clockwork, not aggressive
description: It runs straight until it meets something, ticking loudly, and soon runs down.

== monster: lit squib ==
glyph: Q
colour: orange
hp: 1
attacks: none
side: ally
duty: still
traits: not aggressive
description: It goes off five turns after it is lit, dazzles all within two cells, and is heard
  twelve cells away.
)";

}  // namespace rl::heist
