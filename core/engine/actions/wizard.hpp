#pragma once

#include "engine/state/game.hpp"
#include "protocol/command.hpp"

namespace rl {

Cost perform(Game& game, Warp command);
Cost perform(Game& game, const Conjure& command);
Cost perform(Game& game, ToggleInvulnerable command);

std::vector<CatalogueEntry> catalogue_of(const Content& content);

}  // namespace rl
