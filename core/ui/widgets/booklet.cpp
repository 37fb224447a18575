#include "ui/widgets/booklet.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "ui/draw/hot_spots.hpp"
#include "ui/widgets/panel.hpp"

namespace rl::ui {
namespace {

constexpr int kWidestLeaf = 62;
constexpr int kNarrowestLeaf = 32;
constexpr int kTallestLeaf = 26;
constexpr Size kLeastPaddedWindow = {44, 22};
constexpr int kLeastMenuRows = 10;  // Enough for the longest choice in the narrowest window.
constexpr int kPauseAfterParagraph = 15;
constexpr int kLettersPerBeat = 55;

int reading_length_of(const Line& row) {
  if (row.empty()) return 0;
  const auto letters = std::ranges::count_if(
      row.letters(), [](const Line::Letter& letter) { return letter.character != U' '; });
  return static_cast<int>(letters) + (row.runs_on() ? 0 : kPauseAfterParagraph);
}

// With an empty row between paragraphs.
Lines rows_of_prose(std::string_view text, int columns, const Pen& pen) {
  Lines rows;
  for (const std::string_view paragraph : split(text, '\n')) {
    const Lines wrapped = Line(paragraph, pen).wrapped(columns);
    if (!rows.empty() && !wrapped.empty()) rows.emplace_back();
    append(rows, wrapped);
  }
  return rows;
}

// Between paragraphs, unless that leaves over half of the leaf empty.
int end_of_leaf(const Lines& rows, int from, int most) {
  for (int end = from + most; end > from + most / 2; --end) {
    if (end >= height_of(rows) || rows[end].empty()) return std::min(end, height_of(rows));
  }
  return from + most;
}

// Where the last leaf begins, to have no more than `most` rows: at a paragraph, if it can.
int start_of_last_leaf(const Lines& rows, int most) {
  const int earliest = height_of(rows) - most;
  for (int start = earliest; start < height_of(rows); ++start) {
    if (rows[start - 1].empty()) return start;
  }
  return earliest;
}

}  // namespace

int reading_length(std::string_view text) {
  int length = 0;
  for (const std::string_view paragraph : split(text, '\n'))
    length += reading_length_of(Line(paragraph, {}));
  return length;
}

Booklet::Booklet(std::string_view heading, std::string_view text, int place, const Context& context,
                 const Menu* menu)
    : padding_{context.window.width >= kLeastPaddedWindow.width ? 1 : 0,
               context.window.height >= kLeastPaddedWindow.height ? 1 : 0} {
  const Theme& theme = context.theme;
  const Panel largest = {.content = {kWidestLeaf + 2 * padding_.width, kTallestLeaf}};
  const Rect inside = largest.interior(context.window);
  Size room = {inside.width - 2 * padding_.width, inside.height - 2 * padding_.height};

  const Line title(heading, theme.accent);
  const Lines rows = rows_of_prose(text, room.width, theme.text);
  const int menu_width = menu != nullptr ? menu->size().width : 0;
  room.width =
      std::min(room.width, std::max({kNarrowestLeaf, widest(rows), title.width(), menu_width}));
  if (title.width() <= room.width) {
    title_ = heading;
  } else {
    heading_ = clipped(title.wrapped(room.width), {room.width, room.height / 4});
    heading_.emplace_back();
  }
  room.height -= height_of(heading_);

  const int menu_rows = menu != nullptr ? menu->height_in(room.width) + 1 : 0;
  const int kept =
      std::min({menu_rows, std::max(room.height / 2, kLeastMenuRows) + 1, room.height - 1});
  divide(rows, room.height, room.height - kept);

  int tallest = height_of(leaves_.back().rows) + menu_rows;
  for (const Leaf& leaf : leaves_) tallest = std::max(tallest, height_of(leaf.rows));
  content_ = {room.width + 2 * padding_.width,
              std::min(tallest, room.height) + height_of(heading_) + 2 * padding_.height};
  while (!on_last_leaf() && leaves_[open_ + 1].start <= place) ++open_;
}

void Booklet::divide(const Lines& rows, int leaf_rows, int last_leaf_rows) {
  int read = 0;
  int from = 0;
  do {
    int end = end_of_leaf(rows, from, leaf_rows);
    if (end == height_of(rows) && end - from > last_leaf_rows)
      end = start_of_last_leaf(rows, last_leaf_rows);
    Leaf leaf = {Lines(rows.begin() + from, rows.begin() + end), read};
    if (!leaf.rows.empty() && leaf.rows.back().empty()) leaf.rows.pop_back();
    for (const Line& row : leaf.rows) read += reading_length_of(row);
    leaves_.push_back(std::move(leaf));
    from = end < height_of(rows) && rows[end].empty() ? end + 1 : end;
  } while (from < height_of(rows));
}

int Booklet::place_after_turning(int leaves) const {
  return leaves_[std::clamp(open_ + leaves, 0, static_cast<int>(leaves_.size()) - 1)].start;
}

int Booklet::height() const { return content_.height + 2; }

Rect Booklet::draw(Canvas& canvas, const Rect& place, Lines prompts, std::optional<Key> on_click,
                   const Theme& theme) const {
  const Panel panel = {title_, content_, std::move(prompts), place};
  const Rect inside = panel.draw(canvas, theme);
  canvas.spots().cover(canvas.bounds(), on_click);
  if (leaves_.size() > 1)
    canvas.spots().add_wheel({.code = Key::Code::PageUp}, {.code = Key::Code::PageDown});
  if (!on_last_leaf()) {
    const Line count = Line(fmt::format("{}/{}", open_ + 1, leaves_.size()), theme.muted);
    canvas.write(row_of(inside, inside.height), Line(count).as_picture(), Align::Right);
  }

  Rect area = inset(inside, padding_.width);
  take_top(area, padding_.height);
  take_bottom(area, padding_.height);
  canvas.write(take_top(area, height_of(heading_)), heading_, Align::Centre);
  const Lines& rows = leaves_[open_].rows;
  canvas.write(take_top(area, height_of(rows)), rows);
  if (!rows.empty()) take_top(area, 1);
  return area;
}

int leaves_turned_by(Key key, const Keymap& keys) {
  if (key.code == Key::Code::Left) return -1;
  return std::clamp(rows_moved_by(key, 1, keys), -1, 1);
}

// A beat shows the leaf on which it ends, so that the last leaf is always shown.
Bookmark::Bookmark(int length, const Context& context)
    : last_(std::max(length - 1, 0)),
      place_(context.host.filming ? std::min(kLettersPerBeat, last_) : 0),
      has_beats_left_(context.host.filming) {}

void Bookmark::pass_a_beat() {
  has_beats_left_ = place_ < last_;
  place_ = std::min(place_ + kLettersPerBeat, last_);
}

}  // namespace rl::ui
