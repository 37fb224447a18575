#pragma once

#include "engine/state/game.hpp"

// Rays and bolts, from a wand or a monster.
namespace rl {

struct Beam {
  Reach reach = Reach::Ray;
  const Effects& effects;
  std::string_view cause;
};

Outcome fire_beam(Game& game, Creature& user, Pos target, const Beam& beam);

// Whether a bolt would reach that cell before any other creature.
bool has_clear_shot(const Game& game, const Monster& monster, Pos target);

}  // namespace rl
