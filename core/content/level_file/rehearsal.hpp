#pragma once

#include <optional>

#include "content/level_file/adventure.hpp"

namespace rl::level_file {

// A game that an author begins part way through. The hero has the pack and HP that the levels
// before would have given, and stands on that cell of the picture if it is free ground.
Game game_from(const std::shared_ptr<const Adventure>& adventure, std::uint64_t seed, int depth,
               std::optional<Pos> drawn_at);

}  // namespace rl::level_file
