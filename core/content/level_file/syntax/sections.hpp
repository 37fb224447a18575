#pragma once

#include <vector>

#include "content/level_file/syntax/document.hpp"
#include "content/level_file/syntax/shapes.hpp"

namespace rl::level_file::syntax {

// A section whose picture is still lines of text. What their symbols are depends on later lines.
struct Draft {
  Section section;
  std::vector<Span> rows;
};

// The header is the first. `typed` is the same lines with their joiners.
std::vector<Draft> drafts_of(Lines lines, Lines typed, Mistakes& mistakes);

// What to do with words that stand by themselves, above or below a picture.
inline constexpr std::string_view kStrayWords =
    "these words are not part of the picture: put `title:` or `intro:` before them, or `//` to "
    "make them a comment";

}  // namespace rl::level_file::syntax
