#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/clusters.hpp"
#include "protocol/frame.hpp"
#include "term/rendition.hpp"

namespace rl::term {

// A terminal that can do nothing but draw: text, cursor moves, erasing, scrolling and colours. It
// swallows every other sequence, so what a stranger recorded never reaches the real terminal.
class Emulator {
 public:
  explicit Emulator(Size size) : size_(size), rows_(size.height), bottom_(size.height) {}

  void feed(std::string_view text);  // A sequence may be split between calls; a character may not.
  void resize(Size size);            // Crops, and wraps nothing anew.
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
  void set_mode(bool on);
  void write(char32_t character);
  void put(char32_t character);
  void move_to(Pos to);
  void line_feed();
  void reverse_line_feed();
  void set_region(int top, int bottom);
  void scroll_from(int top, int rows_up);
  void shift_row(int columns_right);
  Cell blank() const { return {.style = {.ink = style_.ink, .paper = style_.paper}}; }
  void erase_in_row(int y, int from, int to);
  void erase_in_line(int part);
  void erase_in_screen(int part);

  Size size_;
  std::vector<Row> rows_;
  std::vector<Row> rows_behind_;  // Empty unless the alternate screen is shown.
  int top_ = 0;                   // The rows that scroll, up to but not including `bottom_`.
  int bottom_;
  Pos at_;  // After writing in the last column, one beyond it.
  Pos saved_at_;
  bool cursor_shown_ = true;
  Rendition rendition_;
  Style style_ = rendition_.style();
  State state_ = State::Ground;
  std::string parameters_;
  std::string cluster_;  // The last one written.
  ClusterState cluster_state_;
};

}  // namespace rl::term
