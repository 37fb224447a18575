#include "protocol/frame.hpp"

#include <algorithm>
#include <span>

#include <unicode_tables.hpp>

#include "base/text.hpp"

namespace rl {
namespace {

bool is_in_table(std::span<const unicode::Range> table, char32_t character) {
  const auto range = std::ranges::lower_bound(table, character, {}, &unicode::Range::last);
  return range != table.end() && range->first <= character;
}

}  // namespace

int columns_taken_by(char32_t character) {
  constexpr char32_t kFirstCombiningMark = 0x300;
  if (character < kFirstCombiningMark) return 1;
  if (is_in_table(unicode::kZeroWidth, character)) return 0;
  if (!is_in_table(unicode::kWide, character)) return 1;
  // Alone, a skin tone or half of a flag is wide, but neither is meant to stand alone.
  if (is_in_table(unicode::kGraphemeExtend, character)) return 0;
  return is_in_table(unicode::kRegionalIndicator, character) ? 1 : 2;
}

void mend_wide_characters(Grid<Cell>& cells) {
  for (int y = 0; y < cells.height(); ++y) {
    for (int x = 0; x < cells.width(); ++x) {
      Cell& cell = cells[{x, y}];
      if (cell.character < unicode::kWide[0].first) continue;
      const bool wide = columns_taken_by(cell.character) == 2;
      if (wide && x + 1 < cells.width() && cells[{x + 1, y}].character == kSecondHalf) {
        cells[{++x, y}].style = cell.style;
      } else if (wide || cell.character == kSecondHalf) {
        cell.character = U' ';
      }
    }
  }
}

std::string text_of_row(const Grid<Cell>& cells, int y) {
  std::string text;
  for (Pos at{0, y}; at.x < cells.width(); ++at.x) {
    if (cells[at].character != kSecondHalf) append_utf8(text, cells[at].character);
  }
  return text;
}

}  // namespace rl
