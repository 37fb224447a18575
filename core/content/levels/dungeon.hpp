#pragma once

#include <span>

#include "content/levels/level_kinds.hpp"
#include "engine/state/ruleset.hpp"

namespace rl {

// Digs, lights and stocks levels to this plan, which must have a kind for every depth.
LevelBuilder dungeon_of(std::span<const LevelKind> plan);

}  // namespace rl
