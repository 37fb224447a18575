#pragma once

#include <string_view>

namespace rl {

// An adventure with one of everything that the screens show.
inline constexpr std::string_view kShortTale = R"(title: The Candle Warden
intro: The lamp at the gate has gone out, and nobody in the village will say who saw it last.
intro: You take your grandmother's rushlight from its nail, and go down the hill.
ending: You carry the flame home.
pack: long sword, hand bell
phasing: no
death: restarts

== item: hand bell ==
category: tool
description: It has no clapper, and rings anyway.

== item: brass key ==
like: key

== person: Marta ==
glyph: M
description: She has kept the gate for forty years.
says: So they have sent a child.
says: The warden took the flame below, and I have not slept since. What do you want of me?
choice: Ask for the key to the cellar door.
then: give brass key
choice: Ask what the warden is, and why nobody in the village will speak of him.
then: talk the warden
choice: Go home to bed.
then: end the long night

== talk: the warden ==
says: He was my brother.
choice: Say that you are sorry.
then: show She looks away.

== ending: the long night ==
text: The lamp is never lit again.
result: lose

== level: The Gate ==
task: Get past the cellar door.
D: door, locked by brass key
G: gate
L: lever
W: warded wall
C: crate
P: plate
when: pull L
then: open G
##########WWWWW
#@..M...L#....W
#........G....D>
#..C.P...#....W
##########WWWWW

== level: The Cellar ==
intro: It smells of tallow.
goal: exit, within 30 turns
#########
#@..>..$#
#########
)";

}  // namespace rl
