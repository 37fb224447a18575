#include "content/level_file/syntax/picture.hpp"

#include <algorithm>
#include <climits>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "content/level_file/lines.hpp"
#include "content/level_file/syntax/doubts.hpp"
#include "content/level_file/syntax/walls.hpp"

namespace rl::level_file::syntax {
namespace {

constexpr int kTabWidth = 8;
constexpr Text kLongDashes = U"–—―−";

// What autocorrect, an input method or another game has put in place of a plain character.
char32_t plain_form_of(char32_t symbol) {
  constexpr Text kFancy = U"·∙⋅•・…“”„‘’´≈〜–—―−¦";
  constexpr Text kPlain = U"......\"\"\"'''~~----|";
  static_assert(kFancy.size() == kPlain.size());
  if (symbol >= U'！' && symbol <= U'～') return symbol - U'！' + '!';
  const std::size_t at = kFancy.find(symbol);
  return at == kNowhere ? symbol : kPlain[at];
}

// Of the character at the start of `rest`, in cells.
int cells_for(Text rest, int dash_width, const OwnSymbols& own) {
  const char32_t symbol = rest[0];
  if ((symbol < 0x80 && symbol != '\\') || own.contains(symbol)) return 1;
  if (symbol == U'…') return 3;
  if (is_among(symbol, kLongDashes)) return dash_width;
  const bool markdown_escape = symbol == '\\' && has_any(rest.substr(1, 1), U"#>`$");
  return markdown_escape || symbol == 0xFE0F ? 0 : 1;
}

struct Row {
  Span span;
  int dash_width = 1;
};

// Calls visit(x, stroke) for all but the blanks, where x is how far along the row it looks.
// Returns where the row ends.
template <class Visit>
int for_each_stroke(const Row& row, const OwnSymbols& own, Visit visit) {
  int x = 0;
  for (Span rest = row.span; !rest.text.empty(); rest = rest.from(1)) {
    const char32_t symbol = rest.text[0];
    if (is_blank(symbol)) {
      x += symbol == '\t' ? kTabWidth - x % kTabWidth : 1;
      continue;
    }
    const bool as_it_is = symbol < 0x80 || own.contains(symbol);
    const Stroke stroke{as_it_is ? symbol : plain_form_of(symbol), rest.place};
    for (int cells = cells_for(rest.text, row.dash_width, own); cells > 0; --cells)
      visit(x++, stroke);
  }
  return x;
}

int end_of(const Row& row, const OwnSymbols& own) {
  return for_each_stroke(row, own, [](int /*x*/, Stroke /*stroke*/) {});
}

Span without_comment(Span row, const OwnSymbols& own) {
  if (own.contains('/')) return row;
  const Span drawn = row.before(row.text.find(U" //"));
  return drawn.before(drawn.text.find_last_not_of(kBlanks) + 1);
}

// Autocorrect makes a long dash of one, two or three hyphens. The other rows show which it was.
void fit_dashes(std::vector<Row>& rows, const OwnSymbols& own) {
  int widest = 0;
  for (const Row& row : rows) widest = std::max(widest, end_of(row, own));
  for (Row& row : rows) {
    if (!has_any(row.span.text, kLongDashes)) continue;
    for (const int width : {3, 2}) {
      if (end_of({row.span, width}, own) == widest) row.dash_width = width;
    }
  }
}

std::string too_big(std::string_view way) {
  return fmt::format("the picture is more than {} cells {}", kWidestPicture, way);
}

}  // namespace

std::optional<Picture> PictureReader::read(std::span<const Span> rows, const OwnSymbols& own) {
  const auto refuses = [&](const std::optional<Mistake>& doubt) {
    if (doubt) mistakes_.add(doubt->place, doubt->cause);
    return doubt.has_value();
  };
  if (std::ssize(rows) > kWidestPicture) {
    mistakes_.add(rows[kWidestPicture].place, too_big("tall"));
    return std::nullopt;
  }
  std::vector<Span> drawn;
  for (const Span& row : rows) drawn.push_back(without_comment(row, own));

  const bool fresh = reading_ == Reading::Fresh;
  if (fresh && refuses(doubt_about_rows(drawn, own))) return std::nullopt;
  std::optional<Picture> picture = laid_out(drawn, own);
  if (!picture || (fresh && refuses(doubt_about_corridors(picture->strokes, own))))
    return std::nullopt;
  make_walls_plain(picture->strokes, own);
  if (fresh && refuses(doubt_about_picture(*picture, own))) return std::nullopt;
  return picture;
}

std::optional<Picture> PictureReader::laid_out(std::span<const Span> spans, const OwnSymbols& own) {
  if (cells_ > kMostCells) return std::nullopt;
  std::vector<Row> rows;
  for (const Span& span : spans) rows.push_back({span});
  fit_dashes(rows, own);

  int left = INT_MAX;
  for (const Row& row : rows)
    for_each_stroke(row, own, [&](int x, Stroke /*stroke*/) { left = std::min(left, x); });
  int width = 1;
  std::optional<Place> beyond;
  for (const Row& row : rows) {
    for_each_stroke(row, own, [&](int x, Stroke stroke) {
      width = std::max(width, x - left + 1);
      if (width > kWidestPicture && !beyond) beyond = stroke.place;
    });
  }
  if (beyond) {
    mistakes_.add(*beyond, too_big("wide"));
    return std::nullopt;
  }

  const Place place = spans[0].trimmed().place;
  cells_ += static_cast<std::size_t>(width) * rows.size();
  if (cells_ > kMostCells) {
    mistakes_.add(place, fmt::format("the pictures have more than {} cells in all", kMostCells));
    return std::nullopt;
  }
  Picture picture{Grid<Stroke>({width, static_cast<int>(rows.size())}), place};
  int y = 0;
  for (const Row& row : rows) {
    for_each_stroke(row, own, [&](int x, Stroke stroke) {
      picture.strokes[{x - left, y}] = stroke;
    });
    ++y;
  }
  return picture;
}

}  // namespace rl::level_file::syntax
