#pragma once

#include "engine/state/game.hpp"

// Passing through rock, and the sealed vaults that make it worth the price.
namespace rl {

inline bool is_in_rock(const Game& game, const Creature& creature) {
  return kind_of(game.level.terrain[creature.pos]).solid;
}

// For anything that takes a free hand: rock is no place to fight or mend.
Cost refuse_in_rock(Game& game);

// The HP that each turn inside rock costs.
int phasing_toll(const Hero& hero);
void pay_phasing_toll(Game& game);

// Passing close by a vault, the hero senses once that gold is near.
void sense_vaults(Game& game);

// Of the items that a vault offers together, the hero may keep one.
void withdraw_offers(Game& game);

}  // namespace rl
