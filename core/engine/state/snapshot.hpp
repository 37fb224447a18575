#pragma once

#include <string>

#include "base/result.hpp"
#include "engine/state/game.hpp"

namespace rl {

class FieldWriter;
class Json;

// Everything that decides how the game goes on, as JSON.
std::string snapshot_of(const Game& game);

// The same, as a member of a save. Its long lists are packed, so it is not what is hashed.
struct Snapshot {
  const Game& game;
};

void fields(FieldWriter& field, const Snapshot& snapshot);

bool has_packed_lists(const Json& snapshot);

// Equal on every host for equal games.
std::string hash_of(const Game& game);

// If it is, its rules are those of its file.
bool is_of_an_adventure(const Json& snapshot);

Result<Game> game_from_snapshot(const Json& snapshot, const Ruleset& rules);

}  // namespace rl
