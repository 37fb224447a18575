#pragma once

#include <string>

#include "base/random.hpp"

// Makes up small adventures from a grammar of the whole format. Most of them load.
namespace rl::fuzz {

// Mostly locks, walls and rules, so that some of it is usually out of reach.
std::string invent_puzzle(Rng& rng);

// Any key, effect or deed on anything, with no regard for sense.
std::string invent_riot(Rng& rng);

}  // namespace rl::fuzz
