#pragma once

#include "engine/state/game.hpp"

namespace rl::heist {

inline constexpr int kBargainRange = 3;

bool would_bargain(const Game& game, const Monster& monster);

// To look away. It rises by half with each bargain made in the house.
int price_of(const Game& game, const Monster& monster);

Cost open_bargain(Game& game, Pos cell);
QuestionView ask_for_terms(const Game& game, const Question& question);
Cost strike_bargain(Game& game, const Question& question, char choice);

}  // namespace rl::heist
