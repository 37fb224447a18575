#pragma once

#include "engine/game.hpp"

namespace rl {

// Brings Senses::light up to date: all the light on the level but the hero's own.
void cast_ambient_light(Game& game);

// On a cell that the hero has a line to: the brighter of that and the rushlight.
Light light_at(const Game& game, Pos cell);

}  // namespace rl
