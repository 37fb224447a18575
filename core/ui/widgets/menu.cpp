#include "ui/widgets/menu.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "ui/widgets/panel.hpp"

namespace rl::ui {
namespace {

constexpr int kMarkWidth = 2;
constexpr int kGapBeforeNote = 3;
constexpr int kMenuPage = 8;
constexpr int kWheelRows = 2;
constexpr int kAllTheWay = 1'000'000;

}  // namespace

bool Menu::starts_group(int index) const {
  return rows_[index].group != (index > 0 ? rows_[index - 1].group : "");
}

int Menu::line_of(int index) const {
  int line = index;
  for (int row = 0; row <= index; ++row) line += starts_group(row) ? 1 : 0;
  return line;
}

Size Menu::size() const {
  int width = 0;
  for (const Row& row : rows_) {
    const int marks = 1 + (row.letter ? 1 : 0) + (row.glyph ? 1 : 0);
    width = std::max(width, marks * kMarkWidth + Line(row.label + row.note, {}).width());
  }
  return {width + kGapBeforeNote, line_of(static_cast<int>(rows_.size()) - 1) + 1};
}

bool Menu::navigate(Key key, const Keymap& keys) {
  const int count = static_cast<int>(rows_.size());
  if (key.code == Key::Code::MenuRow) {
    selected_ = std::clamp(key.at.y, 0, count - 1);
    return true;
  }
  const int step = rows_moved_by(key, kMenuPage, keys);
  if (step == 0) return false;
  const int from = selected_ == kNone && step < 0 ? count : selected_;
  const bool wraps = step == 1 || step == -1;
  selected_ = wraps ? (from + step + count) % count : std::clamp(from + step, 0, count - 1);
  return true;
}

bool Menu::choose(Key key, bool repeats) {
  if (key.code == Key::Code::Enter) return selected_ != kNone;
  const bool is_digit = key.character >= U'0' && key.character <= U'9';
  if (key.code != Key::Code::Character || is_digit) {
    navigate(key, Keymap());
    return false;
  }
  const auto row = std::find_if(rows_.begin(), rows_.end(), [key](const Row& each) {
    return each.letter && key == Key{.character = static_cast<char32_t>(*each.letter)};
  });
  if (row == rows_.end()) return false;
  selected_ = static_cast<int>(row - rows_.begin());
  return !repeats;
}

void Menu::draw_row(Canvas& canvas, Rect area, int index, const Theme& theme) const {
  const Row& row = rows_[index];
  const bool chosen = index == selected_;
  if (chosen) {
    canvas.fill(area, theme.selection);
    canvas.place_cursor({area.x, area.y});
  }
  if (!row.note.empty()) {
    const Line note =
        Line().add_gap(1).add(row.note, chosen ? theme.accent : theme.muted).add_gap(1);
    canvas.write(take_right(area, note.width()), note);
  }
  Line line(chosen ? "> " : "  ", theme.accent);
  if (row.letter) line.add({&*row.letter, 1}, theme.accent);
  if (std::any_of(rows_.begin(), rows_.end(),
                  [](const Row& each) { return each.letter.has_value(); }))
    line.pad_to(2 * kMarkWidth);
  if (row.glyph) line.add(*row.glyph, theme).add_gap(1);
  canvas.write(area, line.add(row.label, chosen ? theme.strong : theme.text));
}

void Menu::say(Canvas& canvas) const {
  if (!canvas.is_heard()) return;
  const auto words_of = [](const Row& row) {
    const std::string letter = row.letter ? fmt::format("{}: ", *row.letter) : "";
    return letter + row.label + (row.note.empty() ? "" : ", " + row.note);
  };
  if (rows_.front().letter) {
    for (const Row& row : rows_) canvas.say({Line(words_of(row), {})});
  }
  if (selected_ == kNone) return;
  const std::string place = fmt::format(", selected, {} of {}.", selected_ + 1, rows_.size());
  canvas.say({Line(words_of(rows_[selected_]) + place, {})}, Transcript::Part::Selection);
}

void Menu::draw(Canvas& canvas, const Rect& area, const Theme& theme, int rows_before) const {
  say(canvas);
  const Canvas::Hush hush(canvas);
  const int total = size().height;
  const int shown = std::min(total, area.height);
  const int first = std::clamp(line_of(selected_) - shown / 2, 0, total - shown);
  const auto is_shown = [&](int line) { return line >= 0 && line < shown; };
  int line = -first;
  for (int index = 0; line < shown; ++index, ++line) {
    if (starts_group(index)) {
      if (is_shown(line)) canvas.write(row_of(area, line), Line(rows_[index].group, theme.muted));
      ++line;
    }
    if (!is_shown(line)) continue;
    draw_row(canvas, row_of(area, line), index, theme);
    const Key row = key_of_row(rows_before + index);
    canvas.spots().add({row_of(area, line), Key::Code::Click, row});
    // A longer list follows its selection, and so would slide from under the pointer.
    if (shown == total) canvas.spots().add({row_of(area, line), Key::Code::Hover, row});
  }
  draw_scroll_marks(canvas, area, first, total, theme);
  if (shown < total) {
    const int row = rows_before + selected_;
    canvas.spots().add_wheel(key_of_row(row - kWheelRows), key_of_row(row + kWheelRows));
  }
}

int rows_moved_by(Key key, int page, const Keymap& keys) {
  switch (key.code) {
    case Key::Code::PageUp: return -page;
    case Key::Code::PageDown: return page;
    case Key::Code::Home: return -kAllTheWay;
    case Key::Code::End: return kAllTheWay;
    default: break;
  }
  const std::optional<Dir> dir = keys.dir_of(key);
  return dir && !is_diagonal(*dir) ? offset_of(*dir).y : 0;
}

}  // namespace rl::ui
