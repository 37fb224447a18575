#include "ui/widgets/paragraphs.hpp"

#include <algorithm>
#include <utility>

namespace rl::ui {

int rows_of_paragraphs(const Lines& lines, int count) {
  int rows = 0;
  for (; rows < height_of(lines) && count > 0; ++rows) count -= lines[rows].runs_on() ? 0 : 1;
  return rows;
}

Lines whole_paragraphs(Lines lines, const Rect& room) {
  if (room.empty()) return lines;
  int rows = std::min(height_of(lines), room.height);
  while (rows > 0 && lines[rows - 1].runs_on()) --rows;
  if (rows == 0) return clipped(std::move(lines), {room.width, room.height});
  lines.resize(rows);
  return lines;
}

}  // namespace rl::ui
