#include "support/vt.hpp"

#include <algorithm>
#include <bit>

#include "base/text.hpp"
#include "protocol/frame.hpp"

namespace rl {
namespace {

// An omitted number is 0.
std::vector<int> numbers_in(std::string_view parameters) {
  std::vector<int> numbers = {0};
  for (const char byte : parameters) {
    if (byte == ';') numbers.push_back(0);
    if (byte >= '0' && byte <= '9') numbers.back() = numbers.back() * 10 + byte - '0';
  }
  return numbers;
}

// Reads the colour that starts at codes[i], and leaves `i` on its last code.
std::string take_color(const std::vector<int>& codes, std::size_t& i) {
  const int code = codes[i];
  if (code % 10 != 8) return fmt::format("ansi {}", code % 10 + (code >= 90 ? 8 : 0));
  if (codes.at(++i) == 5) return fmt::format("palette {}", codes.at(++i));
  i += 3;
  return fmt::format("rgb {} {} {}", codes.at(i - 2), codes.at(i - 1), codes.at(i));
}

}  // namespace

void Vt::feed(std::string_view bytes) {
  for (const char byte : bytes) {
    if (byte == '\x1b') pending_.clear();
    pending_ += byte;
    if (run_pending()) pending_.clear();
  }
}

void Vt::resize(Size size) {
  cells_ = Grid<Cell>(size);
  move_to(at_);
}

std::string Vt::text() const {
  std::string text;
  for (const Pos at : cells_.bounds()) {
    append_letter(text, cells_[at].character);
    if (at.x == cells_.width() - 1) text += '\n';
  }
  return text;
}

std::optional<Pos> Vt::cursor() const { return has(kCursor) ? std::optional(at_) : std::nullopt; }

// False if more bytes are needed.
bool Vt::run_pending() {
  const auto first = static_cast<unsigned char>(pending_.front());
  if (first < ' ') cluster_state_ = {};
  if (first == '\x1b') {
    if (pending_.size() < 3 || pending_.back() < '@') return false;
    if (pending_[1] != '[') faults_.push_back("not CSI: " + pending_.substr(1));
    run_sequence(pending_.substr(2, pending_.size() - 3), pending_.back());
  } else if (first == '\r') {
    move_to({0, at_.y});
  } else if (first == '\b') {
    move_to(at_ + Dir::West);
  } else if (first == '\n') {
    line_feed();
  } else {
    if (std::ssize(pending_) < std::countl_one(first)) return false;
    const char32_t character = decode_utf8(pending_).front();
    if (!is_utf8(pending_) || is_hidden(character)) faults_.emplace_back("bad character");
    write(character);
  }
  return true;
}

void Vt::run_sequence(std::string_view parameters, char action) {
  const std::vector<int> numbers = numbers_in(parameters);
  const int count = std::max(numbers[0], 1);
  switch (action) {
    case 'A': return move_to({at_.x, at_.y - count});
    case 'B': return move_to({at_.x, at_.y + count});
    case 'C': return move_to({at_.x + count, at_.y});
    case 'D': return move_to({at_.x - count, at_.y});
    case 'H': return move_to({numbers.size() > 1 ? numbers[1] - 1 : 0, count - 1});
    case 'X': return erase({at_.x, at_.y, count, 1});
    case 'm': return set_pen(numbers);
    default: break;
  }
  if (action == 'n' && parameters == "5") return;  // A terminal need not give its status.
  if (action == 'J' && parameters == "2") return erase(cells_.bounds());
  if (action == 'K' && parameters.empty()) return erase({at_.x, at_.y, cells_.width(), 1});
  if ((action == 'h' || action == 'l') && parameters.starts_with('?')) {
    return set_mode(numbers[0], action == 'h');
  }
  faults_.push_back(fmt::format("unknown sequence: {}{}", parameters, action));
}

void Vt::set_mode(int mode, bool on) {
  if (on) {
    modes_.insert(mode);
  } else {
    modes_.erase(mode);
  }
  if (mode == kAlternateScreen) cells_.fill({});
}

void Vt::set_pen(const std::vector<int>& codes) {
  for (std::size_t i = 0; i < codes.size(); ++i) {
    const int tens = codes[i] / 10;
    if (tens == 3 || tens == 9) {
      pen_.ink = take_color(codes, i);
    } else if (tens == 4 || tens == 10) {
      pen_.paper = take_color(codes, i);
    } else {
      switch (codes[i]) {
        case 0: pen_ = {}; break;
        case 1: pen_.bold = true; break;
        case 2: pen_.dim = true; break;
        case 7: pen_.reverse = true; break;
        case 22: pen_.bold = pen_.dim = false; break;
        default: faults_.push_back(fmt::format("unknown attribute: {}", codes[i]));
      }
    }
  }
}

void Vt::write(char32_t character) {
  cluster_state_ = cluster_state_.after(character);
  if (cluster_state_.is_new || own_columns_ != nullptr) {
    cluster_.clear();
    cluster_start_ = at_;
  } else {
    move_to(cluster_start_);
  }
  append_utf8(cluster_, character);
  const int columns = own_columns_ != nullptr ? own_columns_(character) : cluster_state_.columns;
  for (int column = 0; column < columns; ++column)
    put(column == 0 ? letter_for({cluster_, columns}) : kCovered);
}

void Vt::put(char32_t character) {
  if (wrap_due_) {
    line_feed();
    at_.x = 0;
  }
  cells_[at_] = pen_;
  cells_[at_].character = character;
  const bool last_column = at_.x == cells_.width() - 1;
  move_to(at_ + Dir::East);
  wrap_due_ = last_column && has(kAutowrap);
}

void Vt::move_to(Pos to) {
  at_ = {std::clamp(to.x, 0, cells_.width() - 1), std::clamp(to.y, 0, cells_.height() - 1)};
  wrap_due_ = false;
}

void Vt::line_feed() {
  if (at_.y == cells_.height() - 1) faults_.emplace_back("scrolled");
  move_to(at_ + Dir::South);
}

void Vt::erase(const Rect& area) {
  cells_.fill(area, {.paper = erases_to_paper_ ? pen_.paper : ""});
}

}  // namespace rl
