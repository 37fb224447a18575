#pragma once

#include <optional>

#include "bots/descent/situation.hpp"

namespace rl {

// Empty if the habit has nothing to do just now.
using Choice = std::optional<Command>;
using Habit = Choice (*)(const Situation& now);

// answers.cpp
Choice answer_question(const Situation& now);

// hazards.cpp
Choice cross_rock(const Situation& now);
Choice get_unstuck(const Situation& now);
Choice leave_cloud(const Situation& now);

// escaping.cpp
Choice save_own_life(const Situation& now);
Choice even_the_odds(const Situation& now);

// climbing.cpp
Choice run_with_amulet(const Situation& now);

// fighting.cpp
Choice brawl(const Situation& now);
Choice fight_hunters(const Situation& now);
Choice fight_unseen(const Situation& now);

// stalking.cpp
Choice stalk_or_shun(const Situation& now);
Choice set_light(const Situation& now);

// gear.cpp
Choice keep_gear(const Situation& now);

// chores.cpp
Choice eat_if_hungry(const Situation& now);
Choice rest(const Situation& now);
Choice use_boons(const Situation& now);

// looting.cpp
Choice loot_and_explore(const Situation& now);

}  // namespace rl
