#pragma once

#include <set>
#include <span>
#include <string>

#include "content/level_file/syntax/span.hpp"

// Telling words from the rows of a picture, by their looks.
namespace rl::level_file::syntax {

using Symbols = std::set<char32_t>;
using Lines = std::span<const std::u32string>;

// What a picture may hold with no legend, in one classic mode or another.
bool is_usual_symbol(char32_t symbol);

// Box-drawing and block characters.
bool is_drawn_wall(char32_t symbol);

// Those that a legend or a `glyph` anywhere in the file seems to define.
Symbols symbols_defined_in(Lines lines);

// Whether each of its symbols would mean something in a picture.
bool is_drawable(Text line, const Symbols& defined);

bool is_words(Text line, const Symbols& defined);

// `// a remark`, `# a remark` or `<!-- a remark -->`.
bool is_remark(Text line, const Symbols& defined);

// `---`, `===` or `***`, of any length from three.
bool is_ruled_line(Text line, const Symbols& defined);

// Nothing but # and blanks.
bool is_solid_wall(Text line);

// Whether it would load as a level file of the first release: four keys, a legend, and then rows
// of known symbols to the end. Runs were played on such files, so no guess may alter their sense.
bool is_first_format(Lines lines);

}  // namespace rl::level_file::syntax
