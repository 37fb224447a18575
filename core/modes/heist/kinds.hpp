#pragma once

#include <string_view>

#include "content/level_file/adventure.hpp"

namespace rl::heist {

// Reads Heist's kinds, with any further sections. The first level is a blank, there only because
// a file must have one. The ids of the kinds are their plain names: "watchman", "smoke_pot".
std::shared_ptr<const level_file::Adventure> read_with_kinds(std::string_view sections);

// Gives the rules the tables of such an adventure, which must outlive them.
void stock_with(const level_file::Adventure& kinds, Ruleset& rules);

// The id must be one of Heist's.
const MonsterKind& monster_kind(const Ruleset& rules, std::string_view id);
const ItemKind& thing_kind(const Ruleset& rules, std::string_view id);

inline bool is_body(const Item& item) { return item.kind->id == "body"; }

}  // namespace rl::heist
