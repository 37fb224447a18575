#pragma once

#include <cstdint>
#include <optional>

#include "app/game_options.hpp"
#include "content/level_file/parse.hpp"
#include "modes/rulesets.hpp"

namespace rl {

// What a player's options come to, short of the seed.
struct GameSetup {
  const Ruleset* rules = nullptr;
  std::optional<level_file::Drawing> drawing;
};

Result<GameSetup> set_up(const GameOptions& options, const Rulesets& rulesets);
Result<Game> new_game(const GameSetup& setup, std::uint64_t seed, bool wizard);

}  // namespace rl
