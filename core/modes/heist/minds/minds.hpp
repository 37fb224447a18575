#pragma once

#include <optional>

#include "engine/state/game.hpp"

// What each sort of monster does with its turn.
namespace rl::heist {

// As near as there is room. Null if there is none.
Monster* bring_in(Game& game, const MonsterKind& kind, Pos near);

// For Ruleset::monster_turn.
void take_turn(Game& game, Monster& monster);

// `heard` is where the loudest noise since its last turn came from.
void act_as_watch(Game& game, Monster& monster, std::optional<Pos> heard);
void act_as_gloam(Game& game, Monster& monster, std::optional<Pos> heard);

// The rest are shared by those two. Each says whether it has used up the turn.

// At the hero, who it knows is there.
bool try_to_strike(Game& game, Monster& monster);

// At a monster of another side, beside it.
bool fight_foe_at_hand(Game& game, Monster& monster);

bool go_for_bait(Game& game, Monster& monster);

}  // namespace rl::heist
