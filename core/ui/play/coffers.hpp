#pragma once

#include <string>
#include <vector>

#include "protocol/view.hpp"

// A coffer's loot lies on its cell, but the screens tell of the coffer and not of the loot.
namespace rl::ui {

bool is_coffer_at(Pos cell, const PlayerView& view);     // One that is still shut.
std::vector<Pos> known_coffers(const PlayerView& view);  // The nearest first.

// "35 gold", or the name of what is no gold. Empty if nothing is known to be inside.
std::string contents_of_coffer(Pos cell, const PlayerView& view);
std::string coffer_name(Pos cell, const PlayerView& view);  // "coffer with 35 gold"

// For a walk that ends beside a coffer or a gate, since the noise is for the player to start.
std::string arrival_beside(Pos cell, const PlayerView& view);

}  // namespace rl::ui
