#pragma once

#include <vector>

#include "content/level_file/sections/scribe.hpp"

namespace rl::level_file {

inline constexpr std::string_view kLightNames[] = {"lit", "dark"};
inline constexpr std::string_view kDeathNames[] = {"ends", "restarts"};

// What may follow `generate`: "any", and then each of Descent's kinds of level but the last.
std::vector<std::string_view> generated_names();

void name_levels(Scribe& scribe, const std::vector<const Section*>& levels);

// Fills in the adventure's blueprints and chapters, and the rules that they all share.
void read_levels(Scribe& scribe, const Document& document, std::map<Symbol, Tile> usual);

}  // namespace rl::level_file
