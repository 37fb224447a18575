#include "content/level_file/words.hpp"

#include <algorithm>
#include <charconv>

#include "base/spelling.hpp"
#include "base/text.hpp"

namespace rl::level_file {
namespace {

constexpr int kTooLarge = 100'000'000;
constexpr Text kCommas = U",，、";
constexpr Text kQuotes = U"\"'`“”„‘’«»";
constexpr Text kDashes = U"-–—−";

constexpr std::string_view kNumberWords[] = {"one",   "two",   "three", "four", "five",   "six",
                                             "seven", "eight", "nine",  "ten",  "eleven", "twelve"};

// A keyboard for Chinese or Japanese gives the wide forms.
char32_t narrowed(char32_t character) {
  return character >= 0xFF01 && character <= 0xFF5E ? character - 0xFF01 + '!' : character;
}

char32_t character_at(Text text, std::size_t at) {
  return at < text.size() ? narrowed(text[at]) : 0;
}

// The mark in "1,000".
bool groups_digits(Text text, std::size_t at) {
  const auto digit = [&](std::size_t place) { return is_digit(character_at(text, place)); };
  return at > 0 && character_at(text, at) == ',' && digit(at - 1) && digit(at + 1) &&
         digit(at + 2) && digit(at + 3) && !digit(at + 4);
}

std::optional<int> take_digits(Span& span) {
  int number = 0;
  std::size_t at = 0;
  for (; is_digit(character_at(span.text, at)) || groups_digits(span.text, at); ++at) {
    const char32_t digit = character_at(span.text, at);
    if (digit != ',') number = std::min(kTooLarge, number * 10 + static_cast<int>(digit - '0'));
  }
  if (at == 0) return std::nullopt;
  span = span.from(at).trimmed();
  return number;
}

bool take_mark(Span& span, Text marks) {
  if (span.text.empty() || !is_among(narrowed(span.text[0]), marks)) return false;
  span = span.from(1).trimmed();
  return true;
}

// Every clause is tried against every verb, so their lists are walked without split()'s allocation.
std::string_view take_before(char mark, std::string_view& list) {
  const std::string_view first = list.substr(0, list.find(mark));
  list.remove_prefix(std::min(first.size() + 1, list.size()));
  return first;
}

bool take_spelling(Span& span, std::string_view spelling) {
  Span rest = span;
  while (!spelling.empty()) {
    const std::string_view word = take_before(' ', spelling);
    const char32_t next = character_at(rest.text, word.size());
    if (!starts_like(rest.text, word) || (next != 0 && !is_among(next, U" \t:"))) return false;
    rest = rest.from(word.size() + (next == ':' ? 1 : 0)).trimmed();
  }
  span = rest;
  return true;
}

}  // namespace

std::string gist_of(std::string_view name) {
  std::string text;
  for (const char32_t typed : decode_utf8(name)) {
    const char32_t character = narrowed(typed);
    if (is_among(character, kQuotes) || is_joiner(character)) continue;
    const bool parts_words = is_among(character, U"._") || is_among(character, kDashes);
    append_utf8(text, parts_words ? U' ' : character);
  }
  text = lowered(text);
  std::string gist;
  for (std::string_view word : split(text, ' ')) {
    if (word == "a" || word == "an" || word == "the" || word == "of") continue;
    if (word.ends_with('s')) word.remove_suffix(1);
    gist += word == "armor" ? "armour" : word;
  }
  return gist.empty() && !text.starts_with(' ') ? text : gist;  // A flag may be called "a".
}

std::string gist_of(Span name) { return gist_of(phrase_of(name).text); }

std::string plural_of(std::string_view noun) {
  const std::size_t end = std::min(noun.find(" of "), noun.size());
  std::string head(noun.substr(0, end));
  if (head.ends_with('s') || head.ends_with('x') || head.ends_with("ch") || head.ends_with("sh")) {
    head += 'e';
  } else if (head.size() > 1 && head.ends_with('y') &&
             head.find_last_of("aeiou") != head.size() - 2) {
    head.replace(head.size() - 1, 1, "ie");
  }
  return head + 's' + std::string(noun.substr(end));
}

Span unquoted(Span span) {
  const Text text = span.text;
  if (text.size() < 3 || !is_among(text.front(), kQuotes) || !is_among(text.back(), kQuotes))
    return span;
  const Span inside = span.before(text.size() - 1).from(1);
  return has_any(inside.text, U"\"“”") && inside.text.size() > 1 ? span : inside.trimmed();
}

Span take_part(Span& list) {
  std::size_t end = list.text.find_first_of(kCommas);
  while (end != kNowhere && groups_digits(list.text, end))
    end = list.text.find_first_of(kCommas, end + 1);
  const Span part = list.before(end).trimmed();
  list = list.from(end == kNowhere ? end : end + 1).trimmed();
  take_words(list, "and");
  return part;
}

std::vector<Span> parts_of(Span list) {
  std::vector<Span> parts;
  while (!list.text.empty()) {
    if (const Span part = take_part(list); !part.text.empty()) parts.push_back(part);
  }
  return parts;
}

bool take_words(Span& span, std::string_view words) {
  while (!words.empty()) {
    if (take_spelling(span, take_before('|', words))) return true;
  }
  return false;
}

bool take_last_word(Span& span, std::string_view words) {
  const std::size_t gap = span.text.find_last_of(kBlanks);
  Span last = span.from(gap == kNowhere ? 0 : gap + 1);
  if (!take_words(last, words)) return false;
  span = span.before(gap == kNowhere ? 0 : gap).trimmed();
  return true;
}

std::optional<Span> take_tail(Span& span, std::string_view word) {
  for (std::size_t at = span.text.size(); at-- > 0;) {
    Span tail = span.from(at);
    if (at > 0 && !is_among(span.text[at - 1], kBlanks)) continue;
    if (!take_words(tail, word) || tail.text.empty()) continue;
    span = span.before(at).trimmed();
    return tail;
  }
  return std::nullopt;
}

std::optional<int> take_number(Span& span) {
  if (const std::optional<int> number = take_digits(span)) {
    if (!take_mark(span, U"×")) take_words(span, "x");
    return number;
  }
  for (int number = 1; number <= std::ssize(kNumberWords); ++number) {
    if (take_words(span, kNumberWords[number - 1])) return number;
  }
  return std::nullopt;
}

std::optional<Dice> take_dice(Span& span) {
  Span rest = span;
  const std::optional<int> first = take_digits(rest);
  Dice dice{.plus = first.value_or(0)};
  if (is_digit(character_at(rest.text, 1)) && take_mark(rest, U"dD")) {
    dice = {first.value_or(1), take_digits(rest).value_or(0)};
    const int sign = take_mark(rest, kDashes) ? -1 : static_cast<int>(take_mark(rest, U"+"));
    if (sign != 0) dice.plus = sign * take_digits(rest).value_or(0);
  } else if (!first) {
    return std::nullopt;
  } else if (take_mark(rest, kDashes) || take_words(rest, "to")) {
    dice = {1, take_digits(rest).value_or(0) - *first + 1, *first - 1};
  }
  span = rest;
  return dice;
}

std::optional<char32_t> as_symbol(Span span) {
  span = unquoted(span);
  return span.text.size() == 1 ? std::optional(span.text[0]) : std::nullopt;
}

}  // namespace rl::level_file
