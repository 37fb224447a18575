#pragma once

#include <algorithm>
#include <span>

#include "bots/descent/bestiary.hpp"
#include "protocol/view.hpp"

namespace rl {

inline bool suffers(const MonsterView& monster, Condition condition) {
  return std::ranges::count(monster.conditions, condition) > 0;
}

struct Foe {
  const MonsterView* monster = nullptr;
  const Repute* repute = nullptr;
  int steps = 1;  // Until it is beside the hero, plus one.
};

// The chance in 100 of dying in a fight to the finish, with the hero striking first and taking the
// foes in order. At most `abreast` of them can strike at once.
int risk_of_fight(const HeroView& hero, std::span<const Foe> foes, int abreast, int extra_hp = 0);

// How many of its turns in 100 a creature in these conditions gets to strike as it means to.
int vigour_of(const std::vector<Condition>& conditions);

// As much as one round of a foe's blows is at all likely to do.
int heavy_round(const Foe& foe);

}  // namespace rl
