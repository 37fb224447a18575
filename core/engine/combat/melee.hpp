#pragma once

#include <optional>

#include "engine/combat/combat_stats.hpp"
#include "engine/state/game.hpp"

namespace rl {

// The damage done, or none if every blow missed.
std::optional<int> roll_attack(const Attack& attack, const Creature& defender, Rng& rng);
std::optional<int> roll_blows(const Attack& attack, int chance, Rng& rng);  // The chance in 20.

// On an unaware monster, by hand or by missile. It cannot miss.
int roll_sneak_attack(const Attack& attack, Rng& rng);

// No damage is a miss.
void announce_blow(Game& game, const Creature& attacker, const Creature& defender,
                   std::optional<int> damage);

// What strike() would do, for Ruleset::prospect.
Prospect prospect_of_strike(const Game& game, const Creature& attacker, const Creature& defender);

// One round of hand-to-hand fighting by dice, for Ruleset::melee.
void strike(Game& game, Creature& attacker, Creature& defender);

}  // namespace rl
