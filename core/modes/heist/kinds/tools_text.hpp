#pragma once

#include <string_view>

namespace rl::heist {

// What a thief carries. A description's first sentence is all that a menu shows.
inline constexpr std::string_view kToolsText = R"(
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

== item: hand mirror ==
category: tool
colour: white
value: 40
reach: ray
description: Dazzles one pair of eyes, or lights a lamp. It reaches seven cells,
  and is never used up, but each flash takes 6 of your rush for the floor.

== item: empty bottle ==
category: tool
colour: teal
value: 10
used up: yes
lays: glass
description: Smashes, and is heard far off. A hunter who runs over its glass loses 1 HP
  and a turn.

== item: roll of felt ==
plural: rolls of felt
category: tool
colour: red
value: 15
used up: yes
lays: carpet
description: Makes a patch of floor silent. Thrown at a bell, it muffles that for good.

== item: squib ==
category: tool
colour: orange
value: 15
used up: yes
looses: lit squib
description: Goes off in five turns, very loudly. It dazzles those who stand by it, and
 
  sets oil or wax alight.

== item: grapnel ==
category: tool
colour: grey
value: 25
used up: yes
reach: ray
description: Pulls you across, in one silent move. It pulls a person off their feet
  instead, or a loose thing to your hand.

== item: vial of acid ==
plural: vials of acid
category: tool
colour: green
value: 25
used up: yes
reach: ray
description: Eats a lock, coffer, rope or grille. It works in silence, and burns anyone it hits,
  for 3.

== item: folding screen ==
category: tool
colour: violet
value: 15
used up: yes
lays: curtain
description: A curtain, wherever you like. Nobody else will pass it, so it also stops
  a gap.

== item: watchman's cloak ==
category: tool
colour: orange
value: 30
used up: yes
effects: inflict disguised for 20
description: Disguises you, or blinds another. For 20 turns the calm know you only from beside
  you. Thrown over someone, it dazzles them for 8.

== item: pail of water ==
plural: pails of water
category: tool
colour: blue
value: 10
used up: yes
lays: water
description: Puts out fire and lamps. It splashes two cells all round, and its puddle breaks your
  scent.

== item: stick of chalk ==
plural: sticks of chalk
category: tool
colour: white
value: 25
used up: yes
reach: ray
description: Draws a door in a plain wall beside you. Or it rubs one out, and leaves the wall whole.

== item: bag of brass ==
plural: bags of brass
category: tool
colour: yellow
value: 20
used up: yes
description: Even hunters stop to grub for it. Kept in your pack, it passes
  for 60 gold in your next bargain.

== item: heel of bread ==
like: ration
value: 5
effects: heal 2
description: Gives back 2 HP.
)";

}  // namespace rl::heist
