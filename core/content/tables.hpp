#pragma once

#include <span>

#include "engine/kinds.hpp"

namespace rl {

std::span<const MonsterKind> monster_kinds();
std::span<const ItemKind> item_kinds();

}  // namespace rl
