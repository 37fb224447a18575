#pragma once

#include <vector>

#include "engine/state/game.hpp"

// Fighting, with no dice.
namespace rl::heist {

inline constexpr int kStoutBlow = 3;  // What a blow that would fell another does to the stout.

// What dice come to where they are never rolled: their average, rounded down, and at least 1.
int usual_roll(Dice dice);

// Whether a blow from where the hero stands would catch it off its guard. One who is coming to look
// at something is on guard, and so is one who is facing the hero.
bool is_off_guard(const Game& game, const Monster& monster);
bool can_be_felled(const Game& game, const Monster& monster);

// For a changeling who has felled or robbed it.
void take_coat_of(Game& game, const Monster& monster);

int blow_of(const Creature& creature);
Prospect prospect_of_blow(const Game& game, const Creature& attacker, const Creature& defender);

// One blow by hand, for Ruleset::melee.
void deal_blow(Game& game, Creature& attacker, Creature& defender);

// All harm by a blow or a missile. One of the Watch who dies of it leaves a body.
void wound(Game& game, Creature* attacker, Creature& victim, int damage);

// Adds those that a blow from `cell` could reach, unless they are there already.
void add_neighbours(const Grid<Terrain>& map, Pos cell, std::vector<Pos>& cells);

// It covers two cells this turn, and still strikes. Any hunter of the Watch does on every third
// turn, so that walking away in the open is no escape.
bool is_lunging(const Game& game, const Monster& monster);

// Where it would strike a hero who ended this move there.
std::vector<Pos> cells_menaced_by(const Game& game, const Monster& monster);

}  // namespace rl::heist
