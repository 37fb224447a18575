#pragma once

#include <optional>

#include "engine/state/game.hpp"
#include "protocol/command.hpp"

// Each calling's kit and its own trick. Its other gifts and its weakness are asked about where the
// rule that they bend is written.
namespace rl::heist {

inline constexpr int kLoan = 40;
inline constexpr int kOwedForALoan = 60;

inline bool is_a(const Game& game, Calling calling) { return game.terms.calling == calling; }

// For Ruleset::outfit_hero.
void outfit_thief(Game& game);

// Nothing while it cannot be played.
std::optional<Offer> offer_own_trick(const Game& game);
Cost play_own_trick(Game& game, const Act& act);

bool can_borrow(const Game& game);
void borrow(Game& game);

}  // namespace rl::heist
