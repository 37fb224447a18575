#pragma once

#include "engine/state/creature.hpp"

// The figures that a fight is rolled from.
namespace rl {

struct Attack {
  int skill = 0;             // Level, plus every bonus to hit.
  ShortList<Dice, 3> blows;  // Each is rolled separately, and has its bonuses in `plus`.
};

int level_of(const Creature& creature);
int strength_of(const Hero& hero);
int armour_of(const Creature& creature);
int ring_bonus(const Creature& creature, Trait trait);

Attack melee_attack(const Creature& creature);
Attack thrown_attack(const Hero& hero, const Item& missile);

// Its armour, less 4 if it is resting or helpless.
int evasion_of(const Creature& defender);

// The chance in 20 that one blow lands.
int chance_to_hit(int skill, const Creature& defender);

}  // namespace rl
