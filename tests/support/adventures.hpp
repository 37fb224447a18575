#pragma once

#include <string>
#include <string_view>

#include "support/pictures.hpp"

namespace rl {

// A game of this file, under Descent's rules unless it asks for others. A mistake aborts.
Game adventure_from(std::string_view text, std::uint64_t seed = 1);

// A line for each. Empty if there is none.
std::string mistakes_in(std::string_view text);

// The messages and pages among them, with each page as "[heading: text]".
std::string words_in(const Events& events);

// As play(), with the pages. A capital makes that choice in a talk.
std::string act(Game& game, std::string_view keys);

// Of the item with this name, as an author would write it.
int number_of(const Game& game, std::string_view name);

}  // namespace rl
