#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "content/level_file/syntax/document.hpp"
#include "content/level_file/syntax/span.hpp"

// Taking a value apart. Each take_ function moves its span past what it finds, if it finds
// anything.
namespace rl::level_file {

using syntax::has_any;
using syntax::is_among;
using syntax::is_capital;
using syntax::is_digit;
using syntax::is_small;
using syntax::kBlanks;
using syntax::kNowhere;
using syntax::phrase_of;
using syntax::Span;
using syntax::starts_like;
using syntax::Text;

inline Span value_of(const Entry& entry) { return {entry.value, entry.value_place}; }

// Spellings that differ only in case, punctuation, plurals and small words have the same gist:
// "Potions of healing" and "potion.healing".
std::string gist_of(std::string_view name);
std::string gist_of(Span name);

std::string plural_of(std::string_view noun);

// Without the quotation marks, if it is all within them.
Span unquoted(Span span);

// Up to the next comma.
Span take_part(Span& list);
std::vector<Span> parts_of(Span list);

// Whole words, in any case. `words` may be several spellings, with '|' between them.
bool take_words(Span& span, std::string_view words);
bool take_last_word(Span& span, std::string_view words);

// What follows the last `word` in it.
std::optional<Span> take_tail(Span& span, std::string_view word);

// "12", "1,000", "2x" or "twelve". One that is too large is given as such, and never wraps round.
std::optional<int> take_number(Span& span);

// "2d6+1", "d6", "3 to 8" or "5".
std::optional<Dice> take_dice(Span& span);

// If that is all there is, perhaps in quotes.
std::optional<char32_t> as_symbol(Span span);

}  // namespace rl::level_file
