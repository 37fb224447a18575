#pragma once

#include "bots/descent/habits.hpp"

// Choosing what to throw, zap, drink or read in a fight.
namespace rl {

Choice shoot_at(const Situation& now, const MonsterView& target);

// Something that turns a losing fight with this foe.
Choice use_trump_on(const Situation& now, const Foe& foe);

Choice drink_healing(const Situation& now);
Choice use_escape(const Situation& now);

// Anything unidentified, when there is nothing left to lose.
Choice gamble(const Situation& now, const Foe& foe);

}  // namespace rl
