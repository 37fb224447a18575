#include "ui/draw/line.hpp"

#include <algorithm>

#include "base/clusters.hpp"
#include "protocol/letters.hpp"

namespace rl::ui {
namespace {

bool is_plain_ascii(std::string_view text) {
  unsigned char highest = 0;  // Counted from the space, so that controls wrap round to the top.
  for (const char byte : text) highest = std::max(highest, static_cast<unsigned char>(byte - ' '));
  return highest <= '~' - ' ';
}

}  // namespace

// Filled in where they lie, which is several times as fast as copying them in.
std::span<Line::Letter> Line::add_letters(std::size_t count, Pen pen) {
  constexpr std::size_t kRoomForMore = 16;
  if (letters_.capacity() == 0 && count > 0) letters_.reserve(count + kRoomForMore);
  letters_.resize(letters_.size() + count);
  const std::span<Letter> added = std::span(letters_).last(count);
  for (Letter& letter : added) letter.pen = pen;
  return added;
}

Line::Letter& Line::add_letter(char32_t character, const Pen& pen) {
  Letter& letter = add_letters(1, pen).front();
  letter.character = character;
  return letter;
}

Line& Line::add(std::string_view text, const Pen& pen) {
  if (is_plain_ascii(text)) {
    for (Letter& letter : add_letters(text.size(), pen)) {
      letter.character = static_cast<char32_t>(text.front());
      text.remove_prefix(1);
    }
    return *this;
  }
  while (!text.empty()) {
    const Cluster cluster = take_cluster(text);
    if (cluster.columns > 0) add_letter(letter_for(cluster), pen);
    for (int column = 1; column < cluster.columns; ++column) add_letter(kCovered, pen);
  }
  return *this;
}

Line& Line::as_button(std::optional<Key> key) {
  buttons_.clear();
  const std::uint8_t number = number_for(key);
  for (Letter& letter : letters_) letter.button = number;
  return *this;
}

// No line has room for as many buttons as there are numbers.
std::uint8_t Line::number_for(const std::optional<Key>& button) {
  if (!button) return 0;
  const auto known = std::ranges::find(buttons_, *button) - buttons_.begin();
  if (known == UINT8_MAX) return 0;
  if (known == std::ssize(buttons_)) buttons_.push_back(*button);
  return static_cast<std::uint8_t>(known + 1);
}

bool Line::splits_character(int at) const {
  return at < width() && letters_[at].character == kCovered;
}

Line& Line::add(const Line& other) {
  letters_.insert(letters_.end(), other.letters_.begin(), other.letters_.end());
  if (other.buttons_.empty()) return *this;
  for (Letter& letter : std::span(letters_).last(other.letters_.size()))
    letter.button = number_for(other.button_of(letter));
  return *this;
}

Line& Line::add(const Glyph& glyph, const Theme& theme) {
  return add(Line({&glyph.symbol, 1}, theme.pen_of(glyph.hue)).as_picture());
}

Line& Line::add_symbol(char32_t symbol, const Pen& pen) {
  add_letter(symbol, pen).voice = Voice::Silent;
  return *this;
}

Line& Line::add_gap(int columns, Voice voice) {
  // Keeping the pen saves a change of colour.
  const Pen pen = letters_.empty() ? Pen{} : letters_.back().pen;
  for (Letter& letter : add_letters(static_cast<std::size_t>(std::max(columns, 0)), pen))
    letter.voice = voice;
  return *this;
}

Line& Line::as_picture(std::string description) {
  for (Letter& letter : letters_) letter.voice = Voice::Silent;
  description_ = std::move(description);
  return *this;
}

Line Line::part(int from, int to) const {
  Line line;
  line.letters_.assign(letters_.begin() + from, letters_.begin() + to);
  line.buttons_ = buttons_;
  return line;
}

Line Line::shortened(int columns) const {
  if (width() <= columns) return *this;
  Line line = part(0, std::max(columns, 1));
  while (splits_character(line.width() - 1)) line.letters_.pop_back();
  line.letters_.back().character = U'…';
  line.letters_.back().voice = Voice::Silent;
  return line;
}

Lines Line::wrapped(int columns) const {
  const auto is_space = [this](int at) { return letters_[at].character == U' '; };
  Lines rows;
  for (int from = 0; from < width();) {
    const int limit = std::min(from + std::max(columns, 1), width());
    int to = limit;
    while (to > from && to < width() && !is_space(to)) --to;
    if (to == from) to = limit;
    while (to > from + 1 && splits_character(to)) --to;
    while (splits_character(to)) ++to;  // One letter is wider than the whole row.
    rows.push_back(part(from, to));
    from = to;
    while (from < width() && is_space(from)) ++from;
    rows.back().runs_on_ = from < width();
  }
  return rows;
}

void append(Lines& lines, const Lines& more) {
  lines.insert(lines.end(), more.begin(), more.end());
}

int widest(const Lines& lines) {
  int width = 0;
  for (const Line& line : lines) width = std::max(width, line.width());
  return width;
}

Lines clipped(Lines lines, Size room) {
  if (height_of(lines) <= room.height) return lines;
  Line& last = lines[room.height - 1];
  last = last.add_gap(1).add(lines[room.height]).shortened(room.width);
  lines.resize(room.height);
  return lines;
}

Lines flowed(const Lines& items, int columns, int gap) {
  Lines rows;
  for (const Line& item : items) {
    if (rows.empty() || rows.back().width() + gap + item.width() > columns) {
      rows.push_back(item);
    } else {
      rows.back().add_gap(gap, Line::Voice::Pause).add(item);
    }
  }
  return rows;
}

}  // namespace rl::ui
