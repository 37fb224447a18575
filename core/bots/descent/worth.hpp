#pragma once

#include "bots/descent/situation.hpp"

// How much the bot wants things, from 0 (junk) to 100.
namespace rl {

// By what it is alone, which is all that is known of a ware or a thing on the floor.
int worth_of_kind(const Situation& now, const ItemView& item);

int worth_of(const Situation& now, const PackItemView& item);

}  // namespace rl
