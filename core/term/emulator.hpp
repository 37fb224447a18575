#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/frame.hpp"
#include "term/rendition.hpp"

namespace rl::term {

// A terminal that can do nothing but draw: text, cursor moves, erasing and colours. It swallows
// every other sequence, so what a stranger recorded never reaches the real terminal.
class Emulator {
 public:
  explicit Emulator(Size size) : size_(size), rows_(size.height) {}

  void feed(std::string_view text);  // A sequence may be split between calls; a character may not.
  Frame picture() const;

 private:
  enum class State : std::uint8_t {
    Ground,
    Escape,    // After ESC.
    Selector,  // After ESC and a sign, as when a character set is chosen.
    Sequence,  // After ESC [.
    String,    // Inside a title, a link, a clipboard request or the like.
  };

  // Only what has been written is stored, so that erasing and scrolling cost next to nothing.
  struct Row {
    std::vector<Cell> written;
    Cell rest = {.style = Rendition{}.style()};
  };

  void take(char32_t character);
  void take_control(char32_t character);
  void take_after_escape(char32_t character);
  void run_sequence(char32_t action);
  void put(char32_t character);
  void move_to(Pos to);
  void line_feed();
  void erase_in_row(int y, int from, int to);
  void erase_in_line(int part);
  void erase_in_screen(int part);

  Size size_;
  std::vector<Row> rows_;
  Pos at_;  // After writing in the last column, one beyond it.
  bool cursor_shown_ = true;
  Rendition rendition_;
  Style style_ = rendition_.style();
  State state_ = State::Ground;
  std::string parameters_;
};

}  // namespace rl::term
