#pragma once

#include "engine/state/game.hpp"
#include "engine/story/story.hpp"

namespace rl {

// In order, until a gate among them shuts or the game ends.
void carry_out(Game& game, const Deeds& deeds);

// Of a kind that the hero then knows.
Item gift_of(Game& game, const Lot& lot);

}  // namespace rl
