#pragma once

#include "engine/kinds.hpp"
#include "protocol/view.hpp"

namespace rl {

// What the hero and the monsters have in common, so that a rule can be written once for both.
struct Creature {
  Pos pos;
  int hp = 1;
  int max_hp = 1;
  int gold = 0;
  const MonsterKind* kind = nullptr;  // Null for the hero alone.

  bool is_hero() const { return kind == nullptr; }
  bool is_alive() const { return hp > 0; }
};

struct Hero : Creature {
  int level = 1;
  int xp = 0;
  int strength = 16;
  int max_strength = 16;
  int armour = 0;
  Dice damage;
};

struct Monster : Creature {
  Mood mood = Mood::Resting;
  Dir heading = Dir::East;
};

// Null for the hero.
inline Monster* as_monster(Creature& creature) {
  return creature.is_hero() ? nullptr : static_cast<Monster*>(&creature);
}

inline const Monster* as_monster(const Creature& creature) {
  return creature.is_hero() ? nullptr : static_cast<const Monster*>(&creature);
}

Monster make_monster(const MonsterKind& kind, Pos pos, Rng& rng);

}  // namespace rl
