#include "ui/widgets/menu.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "ui/widgets/panel.hpp"

namespace rl::ui {
namespace {

constexpr int kMarkWidth = 2;
constexpr int kGapBeforeNote = 3;
constexpr int kNarrowestLabel = 6;
constexpr int kMenuPage = 8;
constexpr int kAllTheWay = 1'000'000;

Key key_of_letter(char letter) { return {.character = static_cast<char32_t>(letter)}; }

Line symbol_of_row(const Menu::Row& row, const Theme& theme) {
  if (row.tile != 0) return Line().add(*row.glyph, theme).as_tile(row.tile);
  if (row.symbol == 0) return Line().add(*row.glyph, theme);
  return Line().add_symbol(row.symbol, theme.pen_of(row.glyph->hue));
}

// At the right of `row`, which keeps what is left.
void draw_note(Canvas& canvas, Rect& row, const Line& note) {
  if (!note.empty()) canvas.write(inset(take_right(row, note.width() + 2), 1), note);
}

int rows_above(int line, const std::vector<Rect>& places) {
  return static_cast<int>(
      std::ranges::count_if(places, [line](const Rect& place) { return place.centre().y < line; }));
}

}  // namespace

Menu::Menu(std::vector<Row> rows, int selected)
    : rows_(std::move(rows)),
      selected_(selected),
      has_letters_(std::any_of(rows_.begin(), rows_.end(),
                               [](const Row& row) { return row.letter.has_value(); })) {}

bool Menu::starts_group(int index) const {
  return rows_[index].group != (index > 0 ? rows_[index - 1].group : "");
}

int Menu::indent_of(const Row& row) const {
  return kMarkWidth * (1 + (has_letters_ ? 1 : 0) + (row.glyph ? 1 : 0)) + (row.tile != 0 ? 1 : 0);
}

Lines Menu::label_of(const Row& row, int columns, const Pen& pen, const Pen& quiet) const {
  const int note = row.note.empty() ? 0 : Line(row.note, pen).width() + 2;
  Line words(row.label, pen);
  if (!row.detail.empty()) words.add(". ", pen).add(row.detail, quiet);
  Lines label = words.wrapped(std::max(columns - indent_of(row) - note, kNarrowestLabel));
  if (label.empty()) label.emplace_back();
  return label;
}

std::vector<Rect> Menu::places_in(int columns) const {
  std::vector<Rect> places;
  int line = 0;
  for (int index = 0; index < std::ssize(rows_); ++index) {
    if (starts_group(index)) ++line;
    places.push_back({0, line, columns, height_of(label_of(rows_[index], columns, {}))});
    line += places.back().height;
  }
  return places;
}

int Menu::height_in(int columns) const { return places_in(columns).back().bottom() + 1; }

Size Menu::size() const {
  int width = 0;
  for (const Row& row : rows_)
    width = std::max(width, indent_of(row) + Line(row.label + row.note, {}).width());
  return {width + kGapBeforeNote, height_in(width + kGapBeforeNote)};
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

bool Menu::choose(Key key) {
  if (key.code == Key::Code::Enter) return selected_ != kNone;
  const auto row = std::find_if(rows_.begin(), rows_.end(), [key](const Row& each) {
    return each.letter && key == key_of_letter(*each.letter);
  });
  if (row != rows_.end()) {
    selected_ = static_cast<int>(row - rows_.begin());
    return true;
  }
  const bool is_digit = key.character >= U'0' && key.character <= U'9';
  if (key.code != Key::Code::Character || is_digit) navigate(key, Keymap());
  return false;
}

void Menu::draw_row(Canvas& canvas, const Rect& place, const Rect& area, int index,
                    const Theme& theme) const {
  const Row& row = rows_[index];
  const bool chosen = index == selected_;
  if (chosen) canvas.fill(place.overlap(area), theme.selection);
  const Lines label = label_of(row, place.width, chosen ? theme.strong : theme.text,
                               chosen ? theme.text : theme.muted);

  const int glyph_column = kMarkWidth * (has_letters_ ? 2 : 1);
  const Line note(row.note, chosen ? theme.accent : theme.muted);
  for (int line = 0; line < place.height; ++line) {
    Rect rest = row_of(place, line);
    if (!area.contains({rest.x, rest.y})) continue;
    Line marks(chosen && line == 0 ? "> " : "  ", theme.accent);
    if (line == 0) {
      if (chosen) canvas.place_cursor({rest.x, rest.y});
      if (row.letter && !canvas.is_for_touch()) marks.add({&*row.letter, 1}, theme.accent);
      if (row.glyph) marks.pad_to(glyph_column).add(symbol_of_row(row, theme));
      draw_note(canvas, rest, note);
    }
    canvas.write(rest, marks.pad_to(indent_of(row)).add(label[line]));
  }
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
  const std::vector<Rect> places = places_in(area.width);
  const int total = places.back().bottom() + 1;
  const int shown = std::clamp(area.height, 0, total);
  const int middle = selected_ == kNone ? 0 : places[selected_].centre().y;
  const int first = std::clamp(middle - shown / 2, 0, total - shown);
  for (int index = 0; index < std::ssize(places); ++index) {
    const Rect place = {area.x, area.y + places[index].y - first, area.width, places[index].height};
    if (starts_group(index) && area.contains({place.x, place.y - 1}))
      canvas.write(row_of(place, -1), Line(rows_[index].group, theme.muted));
    const Rect visible = place.overlap(area);
    if (visible.empty()) continue;
    draw_row(canvas, place, area, index, theme);
    const Key row = key_of_row(rows_before + index);
    canvas.spots().add({visible, Key::Code::Click, row});
    // A longer list follows its selection, and so would slide from under the pointer.
    if (shown == total) canvas.spots().add({visible, Key::Code::Hover, row});
  }
  // So that no key of every screen takes a letter, even of a row that is scrolled away.
  for (const Row& row : rows_) {
    if (row.letter) canvas.spots().add({.key = key_of_letter(*row.letter)});
  }
  draw_scroll_marks(canvas, area, first, total, theme);
  if (shown < total) {
    // The list keeps its selection in the middle, so only a row past that moves it.
    const int up = std::min(selected_, rows_above(first + shown / 2, places)) - 1;
    const int down = std::max(selected_ + 1, rows_above(first + shown / 2 + 1, places));
    canvas.spots().add_wheel(key_of_row(rows_before + up), key_of_row(rows_before + down));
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
