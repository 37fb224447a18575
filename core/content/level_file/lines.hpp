#pragma once

#include <string>
#include <string_view>
#include <vector>

// Text as editors really save it, made plain.
namespace rl::level_file {

// Takes UTF-8, UTF-16 or Windows-1252, with any line ending. Odd spaces become plain ones,
// invisible marks are dropped, and no line ends in a blank.
std::vector<std::u32string> lines_of(std::string_view bytes);

// The same, but with their joiners.
std::vector<std::u32string> typed_lines_of(std::string_view bytes);

// Those lines as UTF-8, which reads as the same level. Run ids hash it.
std::string as_plain_text(std::string_view bytes);

// The same but for its joiners, which are kept for a Spelling. This is the text to store.
std::string as_typed_text(std::string_view bytes);

constexpr bool is_blank(char32_t character) { return character == ' ' || character == '\t'; }

}  // namespace rl::level_file
