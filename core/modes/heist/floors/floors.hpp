#pragma once

#include <cstdint>
#include <string_view>

#include "engine/state/ruleset.hpp"
#include "protocol/heist_houses.hpp"

namespace rl::heist {

// Sections of an adventure, to be read with Heist's kinds.
std::string_view set_pieces_text();

Level build_floor(const Ruleset& rules, std::uint64_t seed, int depth, GuildHouse which);

}  // namespace rl::heist
