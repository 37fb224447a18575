#pragma once

#include <optional>

#include "engine/state/game.hpp"
#include "protocol/heist_view.hpp"

// What takes several turns of walking into it: a lock, a coffer, a bell rope, a gate's winch.
// All are quicker by light, in which the hero is seen from afar. Work that is left keeps.
namespace rl::heist {

// Each gives nothing if there is no such work in that cell, which is beside the hero.
std::optional<StepView> view_of_labour(const Game& game, Pos cell);
std::optional<Cost> labour(Game& game, Pos cell);

// At once. There must be such work there.
void finish_labour(Game& game, Pos cell);

void take_all_at(Game& game, Pos cell);
void raise_gate(Game& game, Pos gate);
bool has_key_to(const Game& game, Pos cell);

}  // namespace rl::heist
