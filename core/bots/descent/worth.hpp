#pragma once

#include <string_view>

#include "bots/descent/situation.hpp"

// How much the bot wants things, from 0 (junk) to 100.
namespace rl {

// Of an identified item, by its name, which is all that a pedlar's list gives.
int worth_by_name(const Situation& now, std::string_view name);

int worth_of(const Situation& now, const PackItemView& item);

}  // namespace rl
