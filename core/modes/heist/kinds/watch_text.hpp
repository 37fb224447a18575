#pragma once

#include <string_view>

namespace rl::heist {

// Those who guard the houses, in the format that any author can use.
inline constexpr std::string_view kWatchText = R"(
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

== monster: sergeant ==
glyph: s
colour: red
hp: 5
attacks: 2
dark sight: 3
duty: patrol
traits: stout, greedy
price: 40
description: His helmet saves him from being felled, and his whistle brings the whole floor. He
  carries a fat purse.

== monster: assessor ==
glyph: v
colour: green
hp: 2
attacks: 1
sight: 7
duty: patrol
traits: greedy
price: 35
description: She smells money. Whatever the light, she senses you all round her: within one cell,
  and one more for each 50 gold in your purse.

== monster: goose ==
glyph: g
colour: white
hp: 1
attacks: none
sight: 2
dark sight: 2
duty: roam
description: It sees all round, though not far, and follows you about honking. It forgets you
  behind a door, or over meat.

== monster: bargeman ==
glyph: b
colour: teal
hp: 3
attacks: 2
sight: 6
duty: patrol
traits: greedy
wind up: line
description: His boathook reaches four cells, a turn after he swings it back, and drags whoever it
  catches to his feet.

== monster: monk ==
glyph: n
colour: brown
hp: 2
attacks: 2
sight: 0
dark sight: 0
duty: patrol
description: Blind, so bare your rush as you like. One noise of yours brings him, and a second
  starts a hunt. Keep still or keep to carpet, and he loses you.

== monster: thurifer ==
glyph: t
colour: violet
hp: 2
attacks: 2
sight: 0
dark sight: 0
duty: patrol
description: A blind monk, who hears as the others do. His incense hangs behind him as smoke: follow
  him softly, and no eye will find you.

== monster: sexton ==
glyph: h
colour: green
hp: 3
attacks: 3
dark sight: 3
duty: patrol
traits: lantern, greedy
price: 25
description: He knows every coffer, and the alarm jumps for each that he finds open. Rob behind him,
  not ahead. His spade kills a lurker at a blow.

== monster: linkboy ==
glyph: k
colour: yellow
hp: 1
attacks: none
duty: patrol
traits: lantern, greedy
price: 10
description: He will not fight. Once sure of you he runs at your heels with his torch, calling the
  others. He is cheap to buy off.

== monster: lensman ==
glyph: e
colour: blue
hp: 2
attacks: 2
sight: 12
dark sight: 1
duty: guard
traits: greedy
price: 30
description: His narrow beam sees twelve cells, dark or not, and sweeps clockwise, an eighth each
  second turn. Follow it round.

== monster: tallow man ==
glyph: y
colour: white
hp: 6
attacks: 3
dark sight: 3
duty: patrol
traits: stout
description: The Guild casts them by the dozen. He never lunges and cannot be felled, and he drips
  wax where he walks. A flare, or any fire, melts him at once.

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
)";

}  // namespace rl::heist
