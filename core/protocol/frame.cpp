#include "protocol/frame.hpp"

#include <algorithm>
#include <span>

#include "base/text.hpp"

namespace rl {
namespace {

struct CodeRange {
  char32_t first;
  char32_t last;
};

// Accents, joiners, marks of direction, variation selectors, skin tones and tags.
constexpr CodeRange kWithoutWidth[] = {
    {0x300, 0x36F},   {0x483, 0x489},   {0x1AB0, 0x1AFF},   {0x1DC0, 0x1DFF},  {0x200B, 0x200F},
    {0x202A, 0x202E}, {0x2060, 0x206F}, {0x20D0, 0x20FF},   {0x3099, 0x309A},  {0xFE00, 0xFE0F},
    {0xFE20, 0xFE2F}, {0xFEFF, 0xFEFF}, {0x1F3FB, 0x1F3FF}, {0xE0000, 0xE01EF}};

// Kana, ideographs, Hangul and full-width forms; then the emoji that are wide with no selector.
constexpr CodeRange kDoubleWidth[] = {
    {0x3000, 0x3029},   {0x3041, 0x3096},   {0x309B, 0x30FF},   {0x3105, 0x312F},
    {0x3131, 0x3163},   {0x3400, 0x4DBF},   {0x4E00, 0x9FFF},   {0xAC00, 0xD7A3},
    {0xF900, 0xFA6D},   {0xFF01, 0xFF60},   {0x20000, 0x2FA1D}, {0x1F300, 0x1F320},
    {0x1F32D, 0x1F335}, {0x1F337, 0x1F37C}, {0x1F37E, 0x1F393}, {0x1F3A0, 0x1F3CA},
    {0x1F3E0, 0x1F3F0}, {0x1F400, 0x1F43E}, {0x1F442, 0x1F4FC}, {0x1F4FF, 0x1F53D},
    {0x1F5FB, 0x1F64F}, {0x1F680, 0x1F6C5}, {0x1F90C, 0x1F93A}, {0x1F947, 0x1F9FF}};

bool is_in_ranges(std::span<const CodeRange> ranges, char32_t character) {
  return std::any_of(ranges.begin(), ranges.end(), [character](const CodeRange& range) {
    return character >= range.first && character <= range.last;
  });
}

}  // namespace

int columns_taken_by(char32_t character) {
  if (character < kWithoutWidth[0].first) return 1;
  if (is_in_ranges(kWithoutWidth, character)) return 0;
  return character >= kDoubleWidth[0].first && is_in_ranges(kDoubleWidth, character) ? 2 : 1;
}

void mend_wide_characters(Grid<Cell>& cells) {
  for (int y = 0; y < cells.height(); ++y) {
    for (int x = 0; x < cells.width(); ++x) {
      Cell& cell = cells[{x, y}];
      if (cell.character < kDoubleWidth[0].first) continue;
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
