#pragma once

#include <string>

#include "engine/state/kinds.hpp"
#include "engine/story/happening.hpp"

// How kinds and symbols are written, in a file and in what is said about one.
namespace rl::level_file {

// With its category, if its name alone would not say what it is: "potion of healing".
std::string noun_of(const ItemKind& kind);
std::string plural_noun_of(const ItemKind& kind);

std::string as_typed(Symbol symbol);

}  // namespace rl::level_file
