#pragma once

#include <map>

#include "content/level_file/sections/scribe.hpp"

namespace rl::level_file {

using Legend = std::map<Symbol, Tile>;

// The game's symbols, then the mode's, each overriding those before.
Legend usual_legend(const Ruleset& rules);

Legend read_legend(Scribe& scribe, const Section& section);

}  // namespace rl::level_file
