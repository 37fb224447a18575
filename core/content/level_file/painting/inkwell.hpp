#pragma once

#include <set>
#include <string>

#include "content/level_file/sections/legend.hpp"

namespace rl::level_file {

// What each symbol would mean on a level, whether it is drawn there or not.
struct Sketch {
  std::shared_ptr<const Adventure> adventure;  // As much as could be read. Null if nothing could.
  Legend meanings;
  std::set<Symbol> taken;  // These must not be given a new meaning.
};

Sketch sketch_of(Document document, const Ruleset& mode, int depth);

// How to draw something on a level.
struct Ink {
  Symbol symbol = kNoSymbol;
  std::string legend_line;  // To be added, unless the symbol already has that meaning.
};

// The tile must be no more than a terrain, a monster, an item and a trap.
Ink ink_for(const Tile& tile, const Sketch& sketch);

// Those of such a tile, as a legend has them: "grass, orc".
std::string words_for(const Tile& tile);

}  // namespace rl::level_file
