#pragma once

#include <optional>
#include <string>

#include "app/session.hpp"
#include "base/random.hpp"

namespace rl::fuzz {

// Plays random commands, and says which promise was broken, if any was. The game must always be
// one that can be saved, and one that is loaded must go on as the first does.
std::optional<std::string> fault_in_playing(Session session, int commands, Rng& rng);

}  // namespace rl::fuzz
