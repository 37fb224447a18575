#pragma once

#include "engine/state/game.hpp"
#include "engine/story/story.hpp"

// The deeds that change the level.
namespace rl {

void carry_out(Game& game, const deed::Move& deed);
void carry_out(Game& game, const deed::Transform& deed);
void carry_out(Game& game, const deed::SetLight& deed);

}  // namespace rl
