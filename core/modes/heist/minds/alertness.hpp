#pragma once

#include <optional>
#include <string>

#include "engine/state/game.hpp"

// From calm to suspicious to hunting to searching, and back.
namespace rl::heist {

// Its voice gives away what it is, even if it cannot be seen.
std::string name_or_sort(const Game& game, const Monster& monster);

// It will go to look. `noticed` says whether it saw the hero or only heard something.
void grow_suspicious(Game& game, Monster& monster, Pos cell, Noticed noticed);

// It knows where the hero is. One of the Watch shouts, and those who hear it join the search.
void begin_hunt(Game& game, Monster& monster);
void shout(Game& game, const Monster& crier);
void keep_hunting(Game& game, Monster& monster);

void search_at(Monster& monster, Pos cell);

// It is no longer after anyone. To calm down is also to drop its errand and its goal.
void lose_interest(Monster& monster);
void calm_down(Game& game, Monster& monster);

// Goes to its goal, looks round there, and in the end calms down.
void look_into_it(Game& game, Monster& monster);

// A first disturbance makes a sleeper stir, and a second soon after wakes it.
void sleep_lightly(Game& game, Monster& monster, std::optional<Pos> disturbance);

}  // namespace rl::heist
