#pragma once

#include <map>
#include <optional>
#include <vector>

#include "content/level_file/tile.hpp"
#include "content/levels/level_kinds.hpp"
#include "engine/state/ruleset.hpp"
#include "engine/story/story.hpp"

namespace rl::level_file {

// A level as its author describes it, with nothing yet left to the dice.
struct Blueprint {
  Grid<Symbol> symbols;  // With a wall of kNoSymbol on each side that was not closed.
  std::map<Symbol, Tile> tiles;
  Pos corner;  // The cell of the picture's top left.
  bool lit = true;
  std::optional<Hue> stone;

  // In place of a picture: the kinds of level that it may be.
  std::vector<LevelKind> generated;
  int danger = 1;
};

// The dice decide only what a picture leaves unsaid, such as a monster's HP. A monster remembers
// its symbol if that is among the `spots`.
Level drawn_level(const Blueprint& blueprint, const std::map<Symbol, Spot>& spots,
                  const Content& content, Rng& rng);

Level generated_level(const Blueprint& blueprint, const Ruleset& rules, std::uint64_t seed);

}  // namespace rl::level_file
