#pragma once

#include <string>

#include "engine/state/game.hpp"

// Items in words, as far as the hero knows them.
namespace rl {

// "murky potion", "potions of healing"
std::string noun_for(const Game& game, const ItemKind& kind, bool plural = false);

// "the murky potion", "Excalibur"
std::string the_noun_for(const Game& game, const ItemKind& kind);

// "a cursed -1 ring of protection", "12 arrows"
std::string name_of(const Game& game, const Item& item);

ItemView item_view(const Game& game, const Item& item);

// What a hallucinating hero takes a thing for. It names no kind, so it can give none away.
ItemView mirage_of(Category category);

std::vector<Discovery> discoveries_of(const Game& game);

}  // namespace rl
