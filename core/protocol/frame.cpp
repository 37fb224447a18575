#include "protocol/frame.hpp"

#include <algorithm>
#include <span>

namespace rl {
namespace {

// Returns how many cells at the start of `cells` belong together.
std::size_t mend_first_letter(std::span<Cell> cells) {
  Cell& first = cells.front();
  if (first.character <= U'~') return 1;
  const auto columns = static_cast<std::size_t>(columns_taken_by(first.character));
  const auto is_covered = [](const Cell& cell) { return cell.character == kCovered; };
  if (columns == 0 || columns > cells.size() ||
      !std::ranges::all_of(cells.subspan(1, columns - 1), is_covered)) {
    first.character = U' ';
    return 1;
  }
  for (Cell& covered : cells.subspan(1, columns - 1)) covered.style = first.style;
  return columns;
}

}  // namespace

void mend_wide_characters(Grid<Cell>& cells) {
  for (int y = 0; y < cells.height(); ++y) {
    for (std::span<Cell> rest = cells.row(y); !rest.empty();)
      rest = rest.subspan(mend_first_letter(rest));
  }
}

Frame with_tiles_shown(Frame frame) {
  for (const auto& [at, letter] : frame.tiles) {
    Cell& left = frame.cells[at];
    Cell& right = frame.cells[at + Dir::East];
    if (!left.under_tile || !right.under_tile) continue;
    left.character = letter;
    left.style.bold = false;  // A browser would smear the picture to embolden it.
    right.character = kCovered;
  }
  mend_wide_characters(frame.cells);
  return frame;
}

std::string text_of_row(const Grid<Cell>& cells, int y) {
  std::string text;
  for (const Cell& cell : cells.row(y)) append_letter(text, cell.character);
  return text;
}

}  // namespace rl
