#include "content/level_file/syntax/key_lines.hpp"

#include <algorithm>

#include "content/level_file/lines.hpp"
#include "content/level_file/syntax/key_names.hpp"

namespace rl::level_file::syntax {
namespace {

constexpr Text kColons = U":：";
constexpr Text kEqualsSigns = U"=＝";
constexpr Text kDashes = U"-–—";
constexpr Text kOrnaments = U"*_`\"'“”‘’ \t";
constexpr std::size_t kLongestKey = 24;  // With its ornaments.

bool starts_with_word(Text text) {
  return text.size() > 1 && is_letter(text[0]) && is_letter(text[1]);
}

// What a legend says starts with a name, or with a number and then a name.
bool starts_with_name(Span value) {
  const Text name = value.after_any(U"0123456789,. \t０１２３４５６７８９").text;
  if (!starts_with_word(name) || is_among(value.text[0], U",.")) return false;
  const Text word = name.substr(0, name.find_first_of(U" \t,:"));
  return is_letter(word.back()) && !has_any(word, U"#@=|>") && word.find(U"..") == kNowhere;
}

Span without_bullet(Span line) {
  const Span mark = line.after_any(U"0123456789");
  const bool numbered = mark.text.size() < line.text.size();
  const bool bullet = mark.text.size() > 2 && is_blank(mark.text[1]) &&
                      is_among(mark.text[0], numbered ? U".)" : U"-*+•–");
  return bullet ? mark.from(2).trimmed() : line;
}

// Zero if the character at that place does not part a key from a value.
char32_t separator_at(Text line, std::size_t at) {
  if (is_among(line[at], kColons)) return ':';
  if (is_among(line[at], kEqualsSigns)) return '=';
  const bool spaced =
      is_blank(line[at - 1]) && at + 1 < line.size() && is_among(line[at + 1], U" \t->");
  return is_among(line[at], kDashes) && (spaced || line[at] != '-') ? '-' : 0;
}

Span bare_key(Span key) {
  key = key.trimmed(U" \t\uFE0F");
  if (key.text.size() == 3 && is_among(key.text[0], kOrnaments) &&
      is_among(key.text[2], kOrnaments))
    return key.from(1).before(1);
  return key.text.size() == 1 ? key : key.trimmed(kOrnaments);
}

KeyLine split_at(Span line, std::size_t at, char32_t separator) {
  const Span key = line.before(at).trimmed();
  Span value = line.from(at + 1);
  if (separator == '-') value = value.after_any(kDashes);
  if (separator != ':' && value.text.starts_with(U"> ")) value = value.from(1);  // An arrow.

  // The bold of `**key:** value` ends after the colon, and that of `**key: value**` with the line.
  const Text opening = key.text.substr(0, key.text.find_first_not_of(U"*_`"));
  if (opening.size() < key.text.size() && !key.text.ends_with(opening)) {
    if (value.text.starts_with(opening)) {
      value = value.from(opening.size());
    } else if (value.text.ends_with(opening)) {
      value = value.before(value.text.size() - opening.size());
    }
  }
  return {bare_key(key), value.trimmed(), separator};
}

std::optional<KeyLine> as_loose_key_line(Span line) {
  for (std::size_t at = 1; at < std::min(line.text.size(), kLongestKey); ++at) {
    const char32_t separator = separator_at(line.text, at);
    if (separator == 0) continue;
    if (line.text[at] == line.text[0] && at == 1) break;  // `== level ==`, or a row.
    const KeyLine parts = split_at(line, at, separator);
    if (parts.is_legend() ? starts_with_name(parts.value) : is_key(key_name(parts.key)))
      return parts;
    break;
  }
  return std::nullopt;
}

// `level: The Gate`, `level The Gate`, `level 2: The Gate` or `level - The Gate`.
Heading heading_of(Span inside) {
  const auto letters = static_cast<std::size_t>(std::ranges::find_if_not(inside.text, is_letter) -
                                                inside.text.begin());
  const Span word = inside.before(letters);
  const std::optional<Sort> sort = sort_named(word);
  if (!sort) return {sort, inside.before(inside.text.find_first_of(kColons)).trimmed(), {}};

  Span name = inside.from(letters).trimmed();
  const Span numbered = name.after_any(U"0123456789 ");
  if (numbered.text.size() > 1 && is_among(numbered.text[0], kColons)) name = numbered;
  if (has_any(name.text.substr(0, 1), U":：-–—=")) name = name.from(1).trimmed();
  return {sort, word, name};
}

}  // namespace

// A colon is also a chasm, so a row such as `#::.#` must not pass for one.
std::optional<KeyLine> as_strict_key_line(Span line) {
  line = line.trimmed();
  const std::size_t colon = line.text.find(':', 1);
  if (colon == kNowhere) return std::nullopt;
  const Span key = line.before(colon).trimmed();
  const Span value = line.from(colon + 1);
  const bool words_follow =
      value.text.size() > 1 && (is_blank(value.text[0]) || starts_with_word(value.text));
  if (starts_with_word(key.text) || (key.text.size() == 1 && words_follow))
    return KeyLine{key, value.trimmed()};
  return std::nullopt;
}

std::optional<KeyLine> as_key_line(Span line) {
  line = line.trimmed();
  const std::optional<KeyLine> strict = as_strict_key_line(line);
  if (strict && strict->is_legend()) return strict;
  if (const std::optional<KeyLine> loose = as_loose_key_line(without_bullet(line))) return loose;
  if (const std::optional<KeyLine> loose = as_loose_key_line(line)) return loose;
  return strict;
}

bool is_row_with_chasm(const KeyLine& parts) {
  const Text value = parts.value.text;
  const auto word = [](char32_t a, char32_t b) { return is_letter(a) && is_letter(b); };
  return std::ranges::adjacent_find(value, word) == value.end() ||
         (value.ends_with('#') && !starts_like(value, "sign"));
}

std::optional<Heading> as_heading(Span line) {
  line = line.before(line.text.find(U" //")).trimmed();
  const bool other_style =
      line.text.starts_with(U"##") || line.text.starts_with(U"--") || line.text.starts_with('[');
  const Span bare = line.after_any(line.text.starts_with(U"--") ? U"- " : U"#*[ \t");
  const std::size_t signs = std::min(bare.text.find_first_not_of(kEqualsSigns), bare.text.size());
  if (signs == 0 && !other_style) return std::nullopt;

  Span inside = bare.trimmed(U"=＝* \t");
  if (signs == 0) inside = inside.trimmed(line.text[0] == '[' ? U"] " : U"#- ");
  if (inside.text.empty()) return std::nullopt;
  const Heading heading = heading_of(inside);
  if (signs == 0) {
    // Without its colon, `## Level one` is only a remark.
    if (heading.sort && has_any(inside.text, kColons)) return heading;
    return std::nullopt;
  }
  const bool named =
      is_letter(inside.text[0]) || is_digit(inside.text[0]) || inside.text[0] >= 0xC0;
  const bool drawn = has_any(line.text, U"@#|") || line.text.find(U"..") != kNowhere;
  if (heading.sort || (signs > 1 && named && !drawn)) return heading;
  return std::nullopt;
}

}  // namespace rl::level_file::syntax
