#include "term/emulator.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/text.hpp"

namespace rl::term {
namespace {

constexpr char32_t kEscapeByte = 0x1B;
constexpr std::size_t kLongestParameters = 100;
constexpr std::size_t kLongestClusterBytes = 128;
constexpr int kGreatestParameter = 9999;
constexpr int kTabStop = 8;

// The parts that an erasing sequence can name. Any other number means the whole.
constexpr int kFromCursor = 0;
constexpr int kUpToCursor = 1;

// At least one. A number left out is 0.
std::vector<int> numbers_in(std::string_view parameters) {
  std::vector<int> numbers(1);
  for (const char byte : parameters) {
    if (byte == ';') {
      numbers.push_back(0);
    } else {
      numbers.back() = std::min(numbers.back() * 10 + (byte - '0'), kGreatestParameter);
    }
  }
  return numbers;
}

}  // namespace

void Emulator::feed(std::string_view text) {
  for (const char32_t character : decode_utf8(text)) take(character);
}

void Emulator::resize(Size size) {
  const int lost = std::max(at_.y + 1 - size.height, 0);  // From the top, to keep the cursor's row.
  rows_.erase(rows_.begin(), rows_.begin() + lost);
  for (std::vector<Row>* screen : {&rows_, &rows_behind_}) {
    if (!screen->empty()) screen->resize(size.height);
    for (Row& row : *screen) {
      if (std::ssize(row.written) > size.width) row.written.resize(size.width);
    }
  }
  size_ = size;
  top_ = 0;
  bottom_ = size.height;
  at_ = {std::min(at_.x, size.width), at_.y - lost};
}

Frame Emulator::picture() const {
  Frame frame{.cells = Grid<Cell>(size_)};
  for (const Pos at : frame.cells.bounds()) {
    const Row& row = rows_[at.y];
    frame.cells[at] = at.x < std::ssize(row.written) ? row.written[at.x] : row.rest;
  }
  mend_wide_characters(frame.cells);
  if (cursor_shown_) frame.cursor = Pos{std::min(at_.x, size_.width - 1), at_.y};
  return frame;
}

void Emulator::take(char32_t character) {
  if (character < U' ') cluster_state_ = {};
  if (character == kEscapeByte) {
    state_ = State::Escape;  // Which also ends a string.
  } else if (state_ == State::String) {
    if (character == U'\a') state_ = State::Ground;
  } else if (is_control(character)) {
    take_control(character);
  } else if (state_ == State::Ground) {
    write(character);
  } else if (state_ != State::Sequence) {
    take_after_escape(character);
  } else if (character >= U'@') {
    state_ = State::Ground;
    run_sequence(character);
  } else if (parameters_.size() < kLongestParameters) {
    parameters_ += static_cast<char>(character);
  }
}

void Emulator::take_control(char32_t character) {
  if (character == U'\n') line_feed();
  if (character == U'\r') move_to({0, at_.y});
  if (character == U'\b') move_to({at_.x - 1, at_.y});
  if (character == U'\t') move_to({(at_.x / kTabStop + 1) * kTabStop, at_.y});
}

void Emulator::take_after_escape(char32_t character) {
  constexpr std::u32string_view kStringOpeners = U"]PX^_k";
  const bool first = state_ == State::Escape;
  parameters_.clear();
  if (first && character == U'7') saved_at_ = at_;
  if (first && character == U'8') move_to(saved_at_);
  if (first && character == U'D') line_feed();
  if (first && character == U'M') reverse_line_feed();
  if (first && character == U'[') {
    state_ = State::Sequence;
  } else if (first && kStringOpeners.find(character) != std::u32string_view::npos) {
    state_ = State::String;
  } else {
    state_ = character < U'0' ? State::Selector : State::Ground;
  }
}

void Emulator::run_sequence(char32_t action) {
  if (action == U'h' || action == U'l') return set_mode(action == U'h');
  if (parameters_.find_first_not_of("0123456789;") != std::string::npos) return;

  const std::vector<int> numbers = numbers_in(parameters_);
  const int count = std::max(numbers[0], 1);
  switch (action) {
    case U'A': return move_to({at_.x, at_.y - count});
    case U'B': return move_to({at_.x, at_.y + count});
    case U'C': return move_to({at_.x + count, at_.y});
    case U'D': return move_to({at_.x - count, at_.y});
    case U'E': return move_to({0, at_.y + count});
    case U'F': return move_to({0, at_.y - count});
    case U'G': return move_to({count - 1, at_.y});
    case U'd': return move_to({at_.x, count - 1});
    case U'f':
    case U'H': return move_to({numbers.size() > 1 ? numbers[1] - 1 : 0, count - 1});
    case U'J': return erase_in_screen(numbers[0]);
    case U'K': return erase_in_line(numbers[0]);
    case U'X': return erase_in_row(at_.y, at_.x, at_.x + count);
    case U'@': return shift_row(count);
    case U'P': return shift_row(-count);
    case U'L': return scroll_from(at_.y, -count);
    case U'M': return scroll_from(at_.y, count);
    case U'S': return scroll_from(top_, count);
    case U'T': return scroll_from(top_, -count);
    case U'r': return set_region(count - 1, numbers.size() > 1 ? numbers[1] : 0);
    case U's': saved_at_ = at_; return;
    case U'u': return move_to(saved_at_);
    case U'm':
      rendition_.apply(numbers);
      style_ = rendition_.style();
      return;
    default: return;
  }
}

void Emulator::set_mode(bool on) {
  if (parameters_ == "?25") cursor_shown_ = on;
  if (parameters_ != "?1049" || on != rows_behind_.empty()) return;
  if (on) {
    saved_at_ = at_;
    rows_behind_ = std::exchange(rows_, std::vector<Row>(size_.height));
  } else {
    rows_ = std::exchange(rows_behind_, {});
    move_to(saved_at_);
  }
}

// A cluster comes one character at a time, and is written again as it grows.
void Emulator::write(char32_t character) {
  const int written = cluster_state_.columns;
  cluster_state_ = cluster_state_.after(character);
  const int columns = cluster_state_.columns;
  if (columns == 0 || columns > size_.width) return;
  if (cluster_state_.is_new) {
    cluster_.clear();
  } else {
    if (cluster_.size() > kLongestClusterBytes) return;
    at_.x = std::max(at_.x - written, 0);
  }
  append_utf8(cluster_, character);
  if (at_.x + columns > size_.width) at_.x = size_.width;
  put(letter_for({cluster_, columns}));
  for (int column = 1; column < columns; ++column) put(kCovered);
}

void Emulator::put(char32_t character) {
  if (at_.x == size_.width) {
    at_.x = 0;
    line_feed();
  }
  Row& row = rows_[at_.y];
  if (at_.x >= std::ssize(row.written)) row.written.resize(at_.x + 1, row.rest);
  row.written[at_.x++] = {character, style_};
}

void Emulator::move_to(Pos to) {
  at_ = {std::clamp(to.x, 0, size_.width - 1), std::clamp(to.y, 0, size_.height - 1)};
}

void Emulator::line_feed() {
  const bool scrolls = at_.y + 1 == bottom_;
  if (scrolls) scroll_from(top_, 1);
  move_to(scrolls ? at_ : at_ + Dir::South);
}

void Emulator::reverse_line_feed() {
  if (at_.y == top_) return scroll_from(top_, -1);
  move_to(at_ + Dir::North);
}

// A `bottom` of 0 is the screen's.
void Emulator::set_region(int top, int bottom) {
  if (bottom == 0 || bottom > size_.height) bottom = size_.height;
  if (top >= bottom) return;
  top_ = top;
  bottom_ = bottom;
  move_to({0, 0});
}

void Emulator::scroll_from(int top, int rows_up) {
  if (top < top_ || top >= bottom_) return;
  const int count = std::min(std::abs(rows_up), bottom_ - top);
  const int new_top = rows_up > 0 ? top + count : bottom_ - count;
  std::rotate(rows_.begin() + top, rows_.begin() + new_top, rows_.begin() + bottom_);
  const int first_blank = rows_up > 0 ? bottom_ - count : top;
  for (int y = first_blank; y < first_blank + count; ++y) erase_in_row(y, 0, size_.width);
}

// From the cursor on.
void Emulator::shift_row(int columns_right) {
  Row& row = rows_[at_.y];
  const int count = std::min(std::abs(columns_right), size_.width - at_.x);
  row.written.resize(size_.width, row.rest);
  const auto cursor = row.written.begin() + at_.x;
  if (columns_right > 0) {
    row.written.insert(cursor, count, blank());
  } else {
    row.written.erase(cursor, cursor + count);
  }
  row.written.resize(size_.width, blank());
}

// Up to but not including `to`.
void Emulator::erase_in_row(int y, int from, int to) {
  Row& row = rows_[y];
  if (to >= size_.width) {
    row.written.resize(from, row.rest);
    row.rest = blank();
    return;
  }
  if (to > std::ssize(row.written)) row.written.resize(to, row.rest);
  std::fill(row.written.begin() + from, row.written.begin() + to, blank());
}

void Emulator::erase_in_line(int part) {
  erase_in_row(at_.y, part == kFromCursor ? at_.x : 0,
               part == kUpToCursor ? at_.x + 1 : size_.width);
}

void Emulator::erase_in_screen(int part) {
  erase_in_line(part);
  for (int y = 0; y < size_.height; ++y) {
    if ((y < at_.y && part != kFromCursor) || (y > at_.y && part != kUpToCursor))
      erase_in_row(y, 0, size_.width);
  }
}

}  // namespace rl::term
