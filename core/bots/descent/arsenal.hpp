#pragma once

#include "bots/descent/habits.hpp"

// Choosing what to throw, zap, drink or read in a fight.
namespace rl {

Choice use_one_of(const Situation& now, std::initializer_list<std::string_view> kinds);
Choice banish(const Situation& now, const MonsterView& monster);
Choice shoot_at(const Situation& now, const MonsterView& target);

// Something that turns a losing fight with this foe.
Choice use_trump_on(const Situation& now, const Foe& foe);

Choice drink_healing(const Situation& now);
Choice use_escape(const Situation& now);

// Anything unidentified, when there is nothing left to lose.
Choice gamble(const Situation& now, const Foe& foe);

}  // namespace rl
