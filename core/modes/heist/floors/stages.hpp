#pragma once

#include <array>

#include "modes/heist/floors/house.hpp"

namespace rl::heist::building {

// The stages of building a floor. One that returns false has met a dead end, and the floor is begun
// again.

bool draw_up_roster(House& house, Rng& rng);

// Divides the floor into rooms, and gives each a purpose.
bool draw_plan(House& house, Rng& rng);

// Fills each room with a set piece.
bool furnish(House& house, Rng& rng);
bool furnish_room(House& house, Room& room, Rng& rng);

// Wards it, and gives it a lock, a peephole and a back door.
bool secure_strongroom(House& house, Rng& rng);

// Makes doors that leave the stairs far off, and then grilles and archways.
bool join_rooms(House& house, Rng& rng);

inline bool finish_in_style(House& house, Rng& rng) {
  return house.design.finish == nullptr || house.design.finish(house, rng);
}

bool hang_bells(House& house, Rng& rng);

// Nothing is shut off, the stairs are far, and the prize is off the way to them.
bool has_good_ways(House& house, Rng& rng);

// For a hero with the key.
bool has_two_ways_to_prize(House& house, Rng& rng);

bool move_people_in(House& house, Rng& rng);

// The coffers that it sets down may spoil the ways, which must then be checked again.
bool leave_loot(House& house, Rng& rng);

inline constexpr std::array kStages = {draw_up_roster,    draw_plan,     furnish,
                                       secure_strongroom, join_rooms,    finish_in_style,
                                       hang_bells,        has_good_ways, move_people_in,
                                       leave_loot,        has_good_ways, has_two_ways_to_prize};

}  // namespace rl::heist::building
