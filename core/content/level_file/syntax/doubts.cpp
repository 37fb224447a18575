#include "content/level_file/syntax/doubts.hpp"

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "base/text.hpp"
#include "content/level_file/syntax/key_lines.hpp"
#include "content/level_file/syntax/sections.hpp"

namespace rl::level_file::syntax {
namespace {

using Doubt = std::optional<Mistake>;

constexpr Text kGrounds = U".,\"'~";

// How many of its words could be said aloud. None if it has anything that a title would not.
int spoken_words_in(Text row, const OwnSymbols& own) {
  row = Span{row}.trimmed(U"#~_\"'. \t").text;
  const auto fits = [](char32_t mark) { return is_letter(mark) || is_among(mark, U" \t0',:!"); };
  const auto monster = [&](char32_t mark) { return is_letter(mark) && !own.contains(mark); };
  if (!std::ranges::all_of(row, fits) || std::ranges::none_of(row, monster)) return 0;
  int words = 0;
  for (Span rest{row}; !rest.text.empty();) {
    const Text word = rest.text.substr(0, rest.text.find_first_of(kBlanks));
    if (has_any(word, U"AEIOUYo") && !has_only(word, word.substr(0, 1))) ++words;
    rest = rest.from(word.size()).trimmed();
  }
  return words;
}

// `rows` runs inwards from the top or the bottom of the picture.
Doubt doubt_about_caption(const std::vector<Span>& rows, const OwnSymbols& own) {
  const int words = spoken_words_in(rows[0].text, own);
  const Text caption = trimmed(rows[0].text);
  if (words == 0 || rows.size() < 2) return std::nullopt;
  // Between walls, letters are monsters in a room.
  if (caption.ends_with('#') && !caption.ends_with(U" #") && !caption.ends_with(U" ##"))
    return std::nullopt;

  const auto edge = std::ranges::find_if(
      rows, [&](const Span& row) { return spoken_words_in(row.text, own) == 0; });
  if (edge == rows.end()) return std::nullopt;
  const auto apart = [](const Span& a, const Span& b) {
    return a.place.line > b.place.line + 1 || b.place.line > a.place.line + 1;
  };
  const bool outside = is_solid_wall(edge->text) && edge + 1 != rows.end();
  const bool set_apart =
      apart(edge[-1], *edge) && (edge + 1 == rows.end() || !apart(*edge, edge[1]));
  const bool sentence = words > 1 && caption.size() != trimmed(edge->text).size();
  if (!outside && !set_apart && !sentence) return std::nullopt;

  const Span first = (rows[0].place.line < edge[-1].place.line ? rows[0] : edge[-1]).trimmed();
  if (as_strict_key_line(first))
    return Mistake{first.place, "this would be read as a row: put it above the picture"};
  return Mistake{first.place, std::string(kStrayWords)};
}

Doubt doubt_about_markup(Span row, const OwnSymbols& own) {
  for (const Text entity : {U"&gt;", U"&lt;", U"&amp;", U"&quot;", U"&nbsp;", U"&#"}) {
    const std::size_t at = row.text.find(entity);
    if (at == kNowhere || own.contains('&')) continue;
    const std::size_t length = row.text.substr(at, 8).find(';');
    if (length == kNowhere) continue;
    return Mistake{row.from(at).place,
                   fmt::format("\"{}\" is HTML for one character: type the character itself, or "
                               "copy the level from the page and not from its source",
                               printable(encode_utf8(row.text.substr(at, length + 1)), 8))};
  }
  const std::size_t at = row.text.find(U"\\n");
  if (at == kNowhere || own.contains('\\')) return std::nullopt;
  return Mistake{row.from(at).place, "\\n does not start a new row: put each on a line of its own"};
}

// `#@..>#  <- the way out`
Doubt doubt_about_margin(Span row, const OwnSymbols& own) {
  row = row.trimmed();
  const Span note = row.from(row.text.find_last_of(U"#|")).from(1);
  const auto strangers = std::ranges::count_if(
      note.text, [&](char32_t mark) { return is_small(mark) && !own.contains(mark); });
  if (!note.text.starts_with(' ') || strangers < 3 || !is_words(note.text, {})) return std::nullopt;
  if (std::ranges::all_of(
          note.text, [&](char32_t mark) { return is_usual_symbol(mark) || own.contains(mark); }))
    return std::nullopt;
  return Mistake{note.trimmed().place,
                 "these words are beside the picture: put `//` before them to make them a comment"};
}

// As an editor or a listing shows them.
Doubt doubt_about_numbering(std::span<const Span> rows, const OwnSymbols& own) {
  const auto number_of = [&](const Span& row) {
    std::string digits;
    for (const char32_t mark : trimmed(row.text)) {
      if (!is_digit(mark) || own.contains(mark)) break;
      digits += static_cast<char>(mark);
    }
    return whole_number(digits);
  };
  if (rows.size() < 3) return std::nullopt;
  // The first may be a ruler along the top.
  const std::optional<std::uint64_t> start = number_of(rows[1]);
  for (std::size_t at = 2; at < rows.size(); ++at) {
    if (!start || number_of(rows[at]) != *start + at - 1) return std::nullopt;
  }
  return Mistake{rows[0].trimmed().place, "the rows are numbered: take the numbers out"};
}

std::u32string symbols_in_row(const Grid<Stroke>& strokes, int y) {
  std::u32string row;
  for (const Stroke& stroke : strokes.row(y)) row += stroke.symbol;
  return std::u32string(trimmed(row));
}

// `# # # #` or `#,#,#,#`, as a spreadsheet or a program prints a grid.
Doubt doubt_about_spacing(const Picture& picture, const OwnSymbols& own) {
  const Grid<Stroke>& strokes = picture.strokes;
  const std::u32string top = symbols_in_row(strokes, 0);
  if (strokes.height() < 3 || top.size() < 5 || top[0] != '#') return std::nullopt;
  const char32_t gap = top[1];
  if (!is_among(gap, U" ,;") || own.contains(gap) || std::ranges::count(top, U'#') < 3 ||
      !has_only(top, U"# ,;"))
    return std::nullopt;
  for (const Pos cell : strokes.bounds()) {
    const char32_t symbol = strokes[cell].symbol;
    if (symbol == gap || symbol == ' ') continue;
    const char32_t next = strokes.value_or({cell.x + 1, cell.y}, {}).symbol;
    if (next != gap && next != ' ') return std::nullopt;
  }
  return Mistake{picture.place,
                 fmt::format("the cells have {} between them: take those out, so that each "
                             "character is a cell",
                             gap == ' ' ? "spaces or tabs" : quoted(gap))};
}

Doubt doubt_about_border(const Picture& picture, const OwnSymbols& own) {
  const Grid<Stroke>& strokes = picture.strokes;
  const std::u32string top = symbols_in_row(strokes, 0);
  if (strokes.height() < 3 || top.size() < 3 || (strokes.height() == 3 && top.size() == 3))
    return std::nullopt;
  const char32_t symbol = top[0];
  if (own.contains(symbol) || (is_usual_symbol(symbol) && !is_among(symbol, U"XW+")))
    return std::nullopt;
  const std::u32string border{symbol, ' '};
  for (int y = 0; y < strokes.height(); ++y) {
    const std::u32string row = symbols_in_row(strokes, y);
    const bool end = y == 0 || y == strokes.height() - 1;
    if (has_any(row, U"#") && is_usual_symbol(symbol)) return std::nullopt;
    if (end ? !has_only(row, border) : !row.starts_with(symbol) && !row.ends_with(symbol))
      return std::nullopt;
  }
  const std::string shown = printable(encode_utf8(Text(&symbol, 1)), 1);
  return Mistake{
      picture.place,
      fmt::format("the walls are drawn with {}{}: draw them with #, or add the line "
                  "`{}: wall`",
                  quoted(symbol), is_capital(symbol) ? ", which is a monster" : "", shown)};
}

bool is_wall_symbol(char32_t symbol, const OwnSymbols& own) {
  const Entry* entry = own.entry_for(symbol);
  if (entry == nullptr) return symbol == '#';
  return entry->value.size() == 4 && starts_like(entry->value, "wall");
}

// A space beside the hero, if there is no ground to step on but a few things that lie close by.
std::optional<Pos> space_that_shuts_in(Pos hero, const Grid<Stroke>& strokes,
                                       const OwnSymbols& own) {
  constexpr std::size_t kLargestNook = 4;
  std::vector<Pos> nook{hero};
  std::optional<Pos> space;
  for (std::size_t i = 0; i < nook.size(); ++i) {
    for (const Dir dir : kAllDirs) {
      const Pos next = nook[i] + dir;
      if (!strokes.contains(next) || std::ranges::find(nook, next) != nook.end()) continue;
      const char32_t symbol = strokes[next].symbol;
      if (is_among(symbol, kGrounds) || nook.size() > kLargestNook) return std::nullopt;
      if (symbol != ' ' && !is_wall_symbol(symbol, own)) nook.push_back(next);
      if (symbol == ' ' && !space && !is_diagonal(dir)) space = next;
    }
  }
  return space;
}

Doubt doubt_about_spaces(const Picture& picture, const OwnSymbols& own) {
  const Grid<Stroke>& strokes = picture.strokes;
  std::ptrdiff_t spaces = 0;
  for (int y = 0; y < strokes.height(); ++y)
    spaces += std::ranges::count(symbols_in_row(strokes, y), U' ');
  std::ptrdiff_t grounds = 0;
  std::optional<Pos> hero;
  for (const Pos cell : strokes.bounds()) {
    if (is_among(strokes[cell].symbol, kGrounds)) ++grounds;
    if (strokes[cell].symbol == '@') hero = cell;
  }
  if (!hero || spaces <= 2 * grounds || !space_that_shuts_in(*hero, strokes, own))
    return std::nullopt;
  return Mistake{strokes[*hero].place,
                 "the hero is walled in, because a space is a wall: draw the floor with dots"};
}

}  // namespace

Doubt doubt_about_rows(std::span<const Span> rows, const OwnSymbols& own) {
  for (const Span& row : rows) {
    if (Doubt doubt = doubt_about_markup(row, own)) return doubt;
    if (Doubt doubt = doubt_about_margin(row, own)) return doubt;
  }
  if (Doubt doubt = doubt_about_numbering(rows, own)) return doubt;
  if (Doubt doubt = doubt_about_caption({rows.begin(), rows.end()}, own)) return doubt;
  return doubt_about_caption({rows.rbegin(), rows.rend()}, own);
}

Doubt doubt_about_picture(const Picture& picture, const OwnSymbols& own) {
  if (Doubt doubt = doubt_about_spacing(picture, own)) return doubt;
  if (Doubt doubt = doubt_about_border(picture, own)) return doubt;
  return doubt_about_spaces(picture, own);
}

}  // namespace rl::level_file::syntax
