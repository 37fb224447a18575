#pragma once

#include "engine/state/game.hpp"
#include "protocol/command.hpp"

// Being seen.
namespace rl {

// Veiling is free. Unveiling takes a turn, or the player could peek at no risk.
Cost perform(Game& game, ToggleVeil command);

// From how many cells away an unwary monster would see it.
int visibility_of(const Game& game, const Creature& creature);

// Nothing that blocks sight stands between them, though it may be dark.
bool has_line_to(const Game& game, const Monster& watcher, const Creature& other);

bool monster_sees(const Game& game, const Monster& watcher, const Creature& other);

// A blow on it always hits, for triple damage.
bool is_unaware(const Creature& creature);

}  // namespace rl
