#include "ui/widgets/menu.hpp"

#include <algorithm>

#include "ui/actions.hpp"
#include "ui/widgets/panel.hpp"

namespace rl::ui {
namespace {

constexpr int kMarkerWidth = 2;
constexpr int kGapBeforeKeys = 3;
constexpr int kMenuPage = 8;
constexpr int kAllTheWay = 1'000'000;

}  // namespace

Size Menu::size() const {
  std::size_t width = 0;
  for (const Row& row : rows_) width = std::max(width, row.label.size() + row.keys.size());
  return {kMarkerWidth + static_cast<int>(width) + kGapBeforeKeys, static_cast<int>(rows_.size())};
}

bool Menu::navigate(Key key) {
  const int count = static_cast<int>(rows_.size());
  const int step = rows_moved_by(key, kMenuPage);
  const bool wraps = step == 1 || step == -1;
  selected_ =
      wraps ? (selected_ + step + count) % count : std::clamp(selected_ + step, 0, count - 1);
  return step != 0;
}

void Menu::draw(Canvas& canvas, const Rect& area, const Theme& theme) const {
  const int count = static_cast<int>(rows_.size());
  const int shown = std::min(count, area.height);
  const int first = std::clamp(selected_ - shown / 2, 0, count - shown);
  for (int index = first; index < first + shown; ++index) {
    const Rect row = row_of(area, index - first);
    const bool chosen = index == selected_;
    if (chosen) {
      canvas.fill(row, theme.selection);
      canvas.place_cursor({row.x, row.y});
    }
    const Pen& pen = chosen ? theme.strong : theme.text;
    canvas.write(row, Line(chosen ? "> " : "  ", theme.accent).add(rows_[index].label, pen));
    canvas.write(inset(row, 1), Line(rows_[index].keys, chosen ? theme.accent : theme.muted),
                 Align::Right);
  }
  draw_scroll_marks(canvas, area, first, count, theme);
}

int rows_moved_by(Key key, int page) {
  switch (key.code) {
    case Key::Code::PageUp: return -page;
    case Key::Code::PageDown: return page;
    case Key::Code::Home: return -kAllTheWay;
    case Key::Code::End: return kAllTheWay;
    default: break;
  }
  const std::optional<Dir> dir = dir_of(key);
  return dir && !is_diagonal(*dir) ? offset_of(*dir).y : 0;
}

}  // namespace rl::ui
