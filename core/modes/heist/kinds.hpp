#pragma once

#include <string_view>

#include "engine/state/item.hpp"
#include "engine/state/ruleset.hpp"

namespace rl::heist {

// Gives the rules Heist's monsters and things, which are written as an author's would be. Their ids
// are their plain names: "watchman", "smoke_pot".
void stock_with_kinds(Ruleset& rules);

// The id must be one of Heist's.
const MonsterKind& monster_kind(const Ruleset& rules, std::string_view id);
const ItemKind& thing_kind(const Ruleset& rules, std::string_view id);

inline bool is_body(const Item& item) { return item.kind->id == "body"; }

}  // namespace rl::heist
