#pragma once

#include "engine/state/game.hpp"

// What a monster has noticed, and the mood that it puts it in.
namespace rl {

// Takes in what it sees and has heard. True if that has used up its turn.
bool perceive(Game& game, Monster& monster);

// Any attack, hit or miss, angers a monster and shows it where the attacker is.
void provoke(Game& game, Monster& monster, Creature& attacker);

}  // namespace rl
