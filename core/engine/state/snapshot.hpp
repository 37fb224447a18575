#pragma once

#include <string>

#include "base/result.hpp"
#include "engine/state/game.hpp"

namespace rl {

class FieldWriter;
class Json;

// Raise this with any change that makes the same seed and commands give a different game. Saves do
// not depend on it, but replaying a recording does.
inline constexpr int kRulesVersion = 2;

// Everything that decides how the game goes on, as JSON.
std::string snapshot_of(const Game& game);

// The same, as a member of a larger value.
struct Snapshot {
  const Game& game;
};

void fields(FieldWriter& field, const Snapshot& snapshot);

// Equal on every host for equal games.
std::string hash_of(const Game& game);

Result<Game> game_from_snapshot(const Json& snapshot, const Ruleset& rules);

}  // namespace rl
