#pragma once

#include <optional>

#include "content/level_file/syntax/document.hpp"
#include "content/level_file/syntax/own_symbols.hpp"

// Walls as other games and drawing tools make them: of lines, boxes or blocks.
namespace rl::level_file::syntax {

// Turns them into #.
void make_walls_plain(Grid<Stroke>& strokes, const OwnSymbols& own);

// Rogue draws its walls with lines and its corridors with #, which would be solid here.
std::optional<Mistake> doubt_about_corridors(const Grid<Stroke>& strokes, const OwnSymbols& own);

}  // namespace rl::level_file::syntax
