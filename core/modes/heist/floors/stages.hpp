#pragma once

#include "engine/state/ruleset.hpp"
#include "modes/heist/floors/house.hpp"

namespace rl::heist::building {

// The stages of building a floor, in order. One that returns false has met a dead end, and the
// floor is begun again.

// Divides the floor into rooms, and gives each a purpose.
bool draw_plan(House& house, Rng& rng);

// Fills each room with a set piece, and hangs the bells.
bool furnish(House& house, Rng& rng);

// Wards the strongroom, and makes the doors and grilles.
bool join_rooms(House& house, const Ruleset& rules, Rng& rng);

// Nothing is shut off, the stairs are far, and the prize is off the way to them.
bool has_good_ways(const House& house);

bool move_people_in(House& house, const Ruleset& rules, Rng& rng);

// The coffers that it sets down may spoil the ways, which must then be checked again.
bool leave_loot(House& house, const Ruleset& rules, Rng& rng);

// For a hero with the key. It comes last because it is slow.
bool has_two_ways_to_prize(const House& house);

}  // namespace rl::heist::building
