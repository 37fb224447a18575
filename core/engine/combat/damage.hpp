#pragma once

#include <string>
#include <string_view>

#include "engine/state/game.hpp"

namespace rl {

struct Blame {
  Creature* culprit = nullptr;
  std::string_view cause;  // "a dart trap". A monster that is the culprit is named instead.
};

// All damage comes through here, and so does every death by damage.
void harm(Game& game, Creature& victim, int damage, const Blame& blame);

// Takes it off the level, leaving behind whatever it carried.
void remove_monster(Game& game, Monster& monster);

void kill_hero(Game& game, std::string cause);
void end_game(Game& game, Status status, std::string cause);

}  // namespace rl
