#pragma once

#include <span>

#include "engine/state/kinds.hpp"

// The tables of the classic games. They are finished: a new ruleset copies rows and adds its own.
// Rules and level generators reach them only through a Ruleset.
namespace rl {

std::span<const MonsterKind> monster_kinds();
std::span<const ItemKind> item_kinds();
std::span<const TrapKind> trap_kinds();
std::vector<std::string> deal_appearances(Category category, Rng& rng);

Content classic_content();

}  // namespace rl
