#include "term/emulator.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace rl::term {
namespace {

constexpr char32_t kEscapeByte = 0x1B;
constexpr std::size_t kLongestParameters = 100;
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
  if (character == kEscapeByte) {
    state_ = State::Escape;  // Which also ends a string.
  } else if (state_ == State::String) {
    if (character == U'\a') state_ = State::Ground;
  } else if (character < U' ' || (character >= 0x7F && character < 0xA0)) {
    take_control(character);
  } else if (state_ == State::Ground) {
    const int columns = columns_taken_by(character);
    if (columns > 0) put(character);
    if (columns > 1) put(kSecondHalf);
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
  if (first && character == U'[') {
    state_ = State::Sequence;
  } else if (first && kStringOpeners.find(character) != std::u32string_view::npos) {
    state_ = State::String;
  } else {
    state_ = character < U'0' ? State::Selector : State::Ground;
  }
}

void Emulator::run_sequence(char32_t action) {
  if (parameters_ == "?25" && (action == U'h' || action == U'l')) cursor_shown_ = action == U'h';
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
    case U'm':
      rendition_.apply(numbers);
      style_ = rendition_.style();
      return;
    default: return;
  }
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
  if (at_.y + 1 == size_.height) {
    std::rotate(rows_.begin(), rows_.begin() + 1, rows_.end());
    erase_in_row(at_.y, 0, size_.width);
  }
  move_to(at_ + Dir::South);
}

// Up to but not including `to`.
void Emulator::erase_in_row(int y, int from, int to) {
  Row& row = rows_[y];
  const Cell blank{.style = {.ink = style_.ink, .paper = style_.paper}};
  if (to >= size_.width) {
    row.written.resize(from, row.rest);
    row.rest = blank;
    return;
  }
  if (to > std::ssize(row.written)) row.written.resize(to, row.rest);
  std::fill(row.written.begin() + from, row.written.begin() + to, blank);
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
