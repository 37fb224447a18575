#include "content/level_file/syntax/shapes.hpp"

#include <algorithm>

#include "base/spelling.hpp"
#include "content/level_file/lines.hpp"
#include "content/level_file/syntax/key_lines.hpp"
#include "content/level_file/syntax/key_names.hpp"
#include "content/level_file/syntax/keys.hpp"

namespace rl::level_file::syntax {
namespace {

// Of any script. The gaps are punctuation, drawing characters, full-width forms and emoji.
bool is_any_letter(char32_t character) {
  return is_letter(character) || (character >= 0xC0 && character < 0x2000) ||
         (character >= 0x3040 && character < 0xD800 && character != U'・');
}

struct Census {
  int marks = 0;
  int letters = 0;
  int strangers = 0;    // Letters that would mean nothing in a picture.
  bool varied = false;  // Two different letters stand side by side.
};

Census census_of(Text line, const Symbols& defined) {
  Census census;
  char32_t previous = 0;
  for (const char32_t character : line) {
    if (!is_blank(character)) ++census.marks;
    if (is_any_letter(character)) {
      ++census.letters;
      if (!is_capital(character) && !defined.contains(character)) ++census.strangers;
      if (is_any_letter(previous) && previous != character) census.varied = true;
    }
    previous = character;
  }
  return census;
}

bool is_side_wall(char32_t symbol) { return is_among(symbol, U"#|＃") || is_drawn_wall(symbol); }

}  // namespace

bool is_usual_symbol(char32_t symbol) {
  return is_capital(symbol) || is_among(symbol, U" \t@#.+$>,\"'~:`0_!dgkoprs");
}

bool is_drawn_wall(char32_t symbol) {
  return (symbol >= 0x2500 && symbol <= 0x25A0) || symbol == U'🧱';
}

Symbols symbols_defined_in(Lines lines) {
  Symbols defined;
  for (const std::u32string& line : lines) {
    const std::optional<KeyLine> parts = as_key_line({line});
    if (!parts || parts->value.text.empty()) continue;
    if (parts->is_legend()) {
      defined.insert(parts->key.text[0]);
    } else if (key_name(parts->key) == "glyph") {
      defined.insert(parts->value.text[0]);
    }
  }
  return defined;
}

bool is_drawable(Text line, const Symbols& defined) {
  return std::ranges::all_of(line, [&](char32_t mark) {
    return is_usual_symbol(mark) || is_joiner(mark) || defined.contains(mark);
  });
}

bool is_words(Text line, const Symbols& defined) {
  line = trimmed(line);
  if (line.empty() || is_side_wall(line.front())) return false;
  const Census census = census_of(line, defined);
  const bool spaced = has_any(line, kBlanks);
  if (!census.varied) return false;
  if (census.strangers >= 4 && census.letters * 3 >= census.marks * 2) return true;
  if (spaced && census.strangers >= 4 && census.letters * 2 >= census.marks && !line.ends_with('#'))
    return true;
  if (has_any(line, U"@#") || line.find(U"....") != kNowhere) return false;
  if (spaced && census.strangers >= 2) return census.letters * 4 >= census.marks;
  // A long adventure may have made a symbol of every letter.
  if (spaced && census.letters >= 6 && census.letters * 4 >= census.marks * 3 &&
      has_any(line, U"aeiou"))
    return true;
  if (census.strangers > 0) return census.letters * 5 >= census.marks * 2 && line[0] != '.';

  // Capitals are monsters too, so a shout must look more like one.
  const bool all_defined = std::ranges::all_of(
      line, [&](char32_t mark) { return !is_any_letter(mark) || defined.contains(mark); });
  return !all_defined && census.letters * 2 > census.marks && has_any(line, U"AEIOUY") &&
         (spaced || line.find('.') >= line.size() - 1);
}

bool is_remark(Text line, const Symbols& defined) {
  line = trimmed(line);
  if (line.starts_with(U"<!--") && line.ends_with(U"-->")) return true;
  if (!line.starts_with('#')) return line.starts_with(U"//");

  const Text after = Span{line}.after_any(U"#").text;
  const Text words = Span{after}.trimmed(U"# \t").text;
  if (words.empty() || words[0] == ':' || !is_words(words, defined)) return false;
  const int strangers = census_of(words, defined).strangers;
  if (!is_blank(after[0]))
    return strangers >= 3 && !has_any(after, U"#@>") && is_any_letter(after[0]);
  return !line.ends_with('#') || strangers >= 4;
}

bool is_ruled_line(Text line, const Symbols& defined) {
  line = trimmed(line);
  return line.size() >= 3 && is_among(line[0], U"-=*—") && !defined.contains(line[0]) &&
         has_only(line, line.substr(0, 1));
}

bool is_solid_wall(Text line) { return has_any(line, U"#") && has_only(line, U"# \t"); }

bool is_first_format(Lines lines) {
  Symbols legend;
  bool drawing = false;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const Text line = trimmed(lines[at]);
    if (line.empty() || (!drawing && line.starts_with(U"//"))) continue;
    const std::optional<KeyLine> parts = as_strict_key_line({line});
    if (!parts || drawing) {
      if ((parts && lines[at - 1].empty()) || !is_drawable(line, legend)) return false;
      drawing = true;
    } else if (parts->is_legend()) {
      legend.insert(parts->key.text[0]);
    } else if (!is_first_key(lowered(phrase_of(parts->key).text))) {
      return false;
    }
  }
  return drawing;
}

}  // namespace rl::level_file::syntax
