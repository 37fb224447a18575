#pragma once

#include <string_view>

namespace rl::heist {

// Heist's monsters, tools and loot, in the format that any author can use.
inline constexpr std::string_view kKindsText = R"(
== monster: watchman ==
glyph: w
colour: orange
hp: 3
attacks: 2
dark sight: 3
duty: patrol
traits: lantern, greedy
description: He walks a round, and his lantern lights the way. He comes to relight any lamp that he
  finds snuffed.

== monster: porter ==
glyph: p
colour: yellow
hp: 3
attacks: 2
duty: guard
traits: greedy
price: 15
description: He keeps to his post and turns a quarter round, clockwise, every four turns. He has no
  light of his own.

== monster: clerk ==
glyph: c
colour: white
hp: 2
attacks: none
duty: patrol
tactic: alarm
traits: greedy
price: 25
description: He carries keys, and will not fight. If he is sure of you he runs for the bell.

== monster: arbalest ==
glyph: a
colour: red
hp: 2
attacks: 3
sight: 9
dark sight: 1
duty: guard
wind up: line
description: She sees far, but only what is lit. Her bolt takes a turn to aim and another to reload,
  and hits whoever is first in its line.

== monster: hound ==
glyph: d
colour: brown
hp: 2
attacks: 1
sight: 0
dark sight: 0
duty: patrol
traits: tracks, swift
description: Blind, so that no flare or smoke stops it, and faster than you. It follows your scent
  once it crosses your path. Water breaks the trail, and it cannot pass up meat.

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

== monster: moths ==
glyph: m
colour: grey
hp: 1
attacks: none
side: rival
traits: seeks flame, flies, not aggressive
description: They flock to a bare flame, and the din of their wings gives you away. Veil your rush
  and they lose you.

== monster: clockwork mouse ==
glyph: r
colour: teal
hp: 1
attacks: none
side: ally
traits: clockwork, not aggressive
description: It runs straight until it meets something, ticking loudly, and soon runs down.

== monster: the Bailiff ==
glyph: B
colour: red
hp: 9
attacks: 4
sight: 0
dark sight: 0
wind up: arc
traits: relentless, stout, greedy
price: 60
description: He always knows where you are, and nothing can hurt him. He is slower than you, and he
  can be paid.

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
carries: toll key, 40 gold
description: He keeps the key of the gate's winch, and stops to count at each end of his walk. Pick
  his pocket, pay him to raise the gate, or dodge his staff until he drops.

== item: smoke pot ==
category: tool
colour: grey
value: 20
used up: yes
spills: smoke
description: Hides you from eyes, but not from a hound. Cross a lit room in it, or lose a hunter.

== item: flask of oil ==
category: tool
colour: yellow
value: 15
used up: yes
lays: oil
description: Trips others, who can then be felled. It hushes boards and glass,
  and a burning stub sets it alight.

== item: wind-up mouse ==
plural: wind-up mice
category: tool
colour: teal
value: 15
used up: yes
looses: clockwork mouse
description: Runs off ticking, and is followed. It goes the way that it is thrown.

== item: wedge ==
category: tool
colour: green
value: 15
used up: yes
lays: wedged door
description: Jams a door against all but you. Shut out a hunter, or shut in a round.
  Walk into the door to take it back.

== item: cut of meat ==
category: tool
colour: red
value: 10
bait: yes
description: Puts a hound or the Gloam to sleep. They leave anything for it, so it can lead them to
  the Watch.

== item: poppy dart ==
category: tool
colour: pink
value: 25
used up: yes
reach: ray
effects: inflict asleep for 15
description: Gives 15 turns of sleep, even to a hunter. Or throw it at a lamp, to
  snuff it.

== item: heel of bread ==
like: ration
value: 5
effects: heal 2
description: Gives back 2 HP.

== item: iron key ==
like: key
description: It opens this floor's locked doors.

== item: toll key ==
like: key
colour: orange
description: It unlocks the winch of the toll gate, which must then be wound.

== item: body ==
glyph: x
colour: red
description: The alarm jumps when the Watch see it, and they see it from afar if it is lit. It can
  be picked up and moved, but makes each step louder.

== item: silver spoon ==
category: gold
value: 10
description: Ten gold, and a little more to clink.

== item: candlestick ==
category: gold
value: 20
description: Twenty gold, and more to clink.

== item: purse of tolls ==
category: gold
value: 35
description: Thirty-five gold, and much more to clink.

== item: the day's takings ==
category: gold
glyph: $
colour: pink
value: 70
prize: yes
description: This floor's prize. Lifting it rings any bell that has its rope, and the alarm jumps
  when the Watch see that it is gone.

== item: the Guild's seal ==
like: the day's takings
value: 100

== item: the golden scales ==
like: the day's takings
value: 150
)";

}  // namespace rl::heist
