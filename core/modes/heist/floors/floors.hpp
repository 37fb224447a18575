#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/state/ruleset.hpp"
#include "protocol/heist_houses.hpp"

namespace rl::heist {

struct BuiltFloor {
  Level level;
  std::vector<std::string_view> pieces;  // By name.
  int tries = 0;
};

BuiltFloor build_and_report(const Ruleset& rules, std::uint64_t seed, int depth, GuildHouse which);

Level build_floor(const Ruleset& rules, std::uint64_t seed, int depth, GuildHouse which);

}  // namespace rl::heist
