#pragma once

#include <cstdint>

#include "engine/state/ruleset.hpp"
#include "protocol/heist_houses.hpp"

// The way through the city: one house of two, one of the other two, and the Chandlery.
namespace rl::heist {

inline constexpr int kFloors = kFloorsPerHouse * kHousesPerRun;

constexpr bool is_wardens_floor(int depth) { return depth % kFloorsPerHouse == 0; }

// Where that floor is, or would be if the first house on offer were taken. An adventure is played
// under the Toll House's rule.
GuildHouse house_at(const Game& game, int depth);
inline GuildHouse house_of(const Game& game) { return house_at(game, game.depth); }

// For Ruleset::build_level, which knows of no choice, and for Ruleset::level_on_route.
Level floor_on_first_route(const Ruleset& rules, std::uint64_t seed, int depth);
Level floor_on_route(const Game& game);

// The run has not begun until the first house is chosen.
bool is_at_the_outset(const Game& game);

// To that floor, by way of the choice of house if there is one to make.
void go_on_to(Game& game, int depth);

QuestionView ask_which_house(const Game& game, const Question& question);
Cost choose_house(Game& game, const Question& question, char choice);
Cost take_first_house(Game& game, const Question& question);

}  // namespace rl::heist
