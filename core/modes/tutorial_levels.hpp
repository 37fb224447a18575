#pragma once

#include <string_view>

#include "engine/state/kinds.hpp"

namespace rl {

// An inertia of 0 takes the dice out of the lessons: these stir at the first thing they notice.
inline constexpr MonsterKind kTutorialMonsters[] = {
    {.id = "tutorial.pacing_man",
     .name = "Pacing Man",
     .glyph = {'P', Hue::Red},
     .duty = Duty::Patrol,
     .traits = {Trait::Bystander},
     .description = "He walks to and fro, and means no harm."},
    {.id = "tutorial.rat",
     .name = "rat",
     .glyph = {'r', Hue::Brown},
     .armour = -5,
     .attacks = {{1, 2}},
     .reward = 1,
     .inertia = 0,
     .duty = Duty::Guard,
     .traits = {Trait::Aggressive},
     .description = "Bold, but no match for you."},
    {.id = "tutorial.watchdog",
     .name = "watchdog",
     .glyph = {'d', Hue::Orange},
     .attacks = {{1, 3}},
     .reward = 3,
     .inertia = 0,
     .duty = Duty::Guard,
     .traits = {Trait::Aggressive},
     .description = "Any light or sound will wake it."},
    {.id = "tutorial.ogre",
     .name = "ogre",
     .glyph = {'o', Hue::Green},
     .level = 8,
     .attacks = {{2, 2}},
     .reward = 20,
     .traits = {Trait::Aggressive, Trait::Greedy, Trait::Regenerates},
     .description = "Far too strong for you, and very fond of gold."},
};

// One lesson to a level, each a level file. A word in square brackets names an action, and the
// screen shows the player's key for it.
inline constexpr std::string_view kTutorialLevels[] = {
    R"(
  title: Moving
  @: sign You are the @. Walk with [move]. Go right (east), and step on each sign (|) to read it.
  1: sign Walk to the first gold ($), then follow its trail diagonally, with [se] and [ne]. Nobody can cut the corner of a wall, so enter the next passage straight on.
  2: sign Stairs (>) lie ahead. Stand on them and press [descend] to go down.

  ##########  #########
  #........#  #.......#
  #..P.....####.......######
  #.@.......1..$.....$.2..>#
  #........####.$~~~$.######
  #........#  #..$~$..#
  ##########  #...$...#
              #########
)",
    R"(
  title: Fighting, and things to carry
  @: sign Nothing moves until you do, so take your time. Go right, through the door (+).
  1: sign A rat (r) lives in the next room. To attack, walk into it, again and again. Then go on to the right.
  2: sign Walk over a thing to pick it up. A potion (!) lies just ahead.
  3: sign Press [drink] and choose the potion. It heals you: your health is the HP number. Then go right.
  4: sign You found a better weapon. Press [wield] and choose the long sword. [pack] shows all you carry. Then go right.
  5: sign Kills give experience. "Level 1/0", or "L 1/0", is your level and then your experience. At 10 you go up a level and gain HP. Now stand on the stairs (>) and press [descend].
  r: rat, 12 hp
  !: potion of healing
  ): long sword, known

  #####  #######         #####
  #...####.....###########...####
  #.@.+.1+...r..2.!3..)4.+..r.5>#
  #...####.....###########...####
  #####  #######         #####
)",
    R"(
  title: Light and noise
  light: dark
  @: sign It is dark here, and your light can be seen from afar. Under the map, "seen" and "heard" are from how many cells away a monster can see you and hear your step. Go right.
  1: sign A watchdog (d) sleeps past this door. Press [veil] to hide your light, then creep straight to the right.
  2: sign Monsters hear, too. Grass is quiet, but the old bones ahead are loud. Walk on, and see who comes to look.
  3: sign [veil] hides your light or brings it back. The stairs (>) are to the right: press [descend] on them.
  d: watchdog, 12 hp
  r: rat, 4 hp

         ###########
         #....'....#
         #....d....#      ######
  #####  #.........#      #....#
  #...####,,,,,,,,,########....####
  #.@...1+,,,,,,,,,+.2.```...r'.3>#
  #...####,,,,,,,,,########....####
  #####  ###########      ######
)",
    R"(
  title: Gold
  @: sign Gold is your score, and it can save your life. Go right and collect some.
  1: sign The ogre (o) ahead is too strong to fight, but it is greedy. Walk up to it, and pay what it asks.
  2: sign Half your gold is better than none of your life. Press [descend] on the stairs (>).
  $: 30 gold
  o: ogre, 150 hp

                  ###########
                  #.........#
  #####           #.........#
  #...#############.........####
  #.@..$.$.$..1...o..........2>#
  #...#############.........####
  #####           #.........#
                  #.........#
                  ###########
)",
    R"(
  title: Phasing
  @: sign In Descent, [explore] explores for you, [look] looks, [rest] rests and [eat] eats. One lesson is left: go right, to the dead end.
  1: sign You can pass through rock. Press [phase], then walk right. Do not stop until you are through: each turn inside hurts.
  2: sign Most levels hide a vault like this. Take the gold, then step on the exit (>), to the right.
  $: 50 gold

  ####################
  #...#########$.$####
  #.@.....1##.2.$...>#
  #...#########$.$####
  ####################
)"};

}  // namespace rl
