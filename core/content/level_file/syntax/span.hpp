#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "content/level_file/phrases.hpp"

namespace rl::level_file::syntax {

using Text = std::u32string_view;

inline constexpr std::size_t kNowhere = Text::npos;
inline constexpr Text kBlanks = U" \t";

constexpr bool is_among(char32_t character, Text some) { return some.find(character) != kNowhere; }
constexpr bool has_any(Text text, Text some) { return text.find_first_of(some) != kNowhere; }
constexpr bool has_only(Text text, Text some) { return text.find_first_not_of(some) == kNowhere; }

constexpr bool is_capital(char32_t character) { return character >= 'A' && character <= 'Z'; }
constexpr bool is_small(char32_t character) { return character >= 'a' && character <= 'z'; }
constexpr bool is_letter(char32_t character) {
  return is_capital(character) || is_small(character);
}
constexpr bool is_digit(char32_t character) { return character >= '0' && character <= '9'; }

// Part of a line, which knows where it is.
struct Span {
  Text text;
  Place place = {};

  Span before(std::size_t end) const { return {text.substr(0, end), place}; }

  Span from(std::size_t start) const {
    start = std::min(start, text.size());
    return {text.substr(start), {place.line, place.column + static_cast<int>(start)}};
  }

  Span after_any(Text some) const { return from(text.find_first_not_of(some)); }

  Span trimmed(Text some = kBlanks) const {
    const Span rest = after_any(some);
    return rest.before(rest.text.find_last_not_of(some) + 1);
  }
};

inline Text trimmed(Text text) { return Span{text}.trimmed().text; }

Phrase phrase_of(Span span, std::size_t limit = 240);

// `start` is in lower case, and the text may be in either.
bool starts_like(Text text, std::string_view start);

}  // namespace rl::level_file::syntax
