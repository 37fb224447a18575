#pragma once

#include <span>

#include "bots/short/cheapest_way.hpp"

// What a player of Hoard can work out about its monsters.
namespace rl {

bool can_strike(const PlayerView& view, Pos keeper, Pos cell);
const MonsterView* keeper_in_reach(const PlayerView& view);  // Null if there is none.

// In 100, by the rule that the help gives: each side deals a quarter to three quarters of its
// power.
int odds_against(const MonsterView& keeper, const HeroView& hero);

// Never through a monster in sight, and at the price of a blow wherever a feared one could strike.
std::optional<CheapestWay> float_to(const PlayerView& view, std::span<const MonsterView> feared,
                                    const CellTest& wanted);

}  // namespace rl
