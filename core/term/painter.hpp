#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "protocol/frame.hpp"
#include "term/pen.hpp"
#include "term/strokes.hpp"

namespace rl::term {

// Remembers what the terminal shows, and writes the fewest bytes that turn it into the next frame.
class Painter {
 public:
  explicit Painter(ColorDepth depth) : depth_(depth) {}

  // Empty if the screen would look no different. Wide characters must be whole.
  std::string paint(const Frame& frame);

  // Makes the next paint() assume nothing about the terminal.
  void forget() { last_ = {}; }

 private:
  // A Cell as this terminal shows it. A blank keeps only its paper.
  struct Mark {
    char32_t character = U' ';
    bool stale = false;  // The terminal still shows something else.
    Pen pen;

    bool looks_like(const Mark& other) const {
      return character == other.character && pen == other.pen;
    }
    bool blank() const { return character == U' ' && !pen.is(Pen::Reverse); }
  };

  Mark mark_of(const Cell& cell) const;
  Pen pen_to_draw(const Mark& mark) const;
  bool can_erase() const;

  void clear(const Grid<Cell>& cells);
  void plan_row(std::span<const Cell> row, int y);
  void plan_cell(const Cell& cell, Pos at);
  Pen pen_of_space(Pos at) const;
  void draw(Pos at);
  bool erase_blanks(Pos from);
  void put(Pos at);
  void draw_unsure(Pos at);
  int put_unsure(Pos at);
  void place_cursor(std::optional<Pos> cursor);
  void move_to(Pos to);
  bool retype_up_to(Pos to);
  void take_pen(Pen pen);

  ColorDepth depth_;
  Grid<Cell> last_;  // The last frame, to skip what is unchanged before any other work.
  Grid<Mark> marks_;
  std::vector<int> changed_columns_;  // Of one row.
  std::vector<Stroke> strokes_;
  Pen pen_;
  std::optional<Pos> at_;  // The terminal's cursor, when we can be sure of it.
  bool cursor_shown_ = false;
  std::string out_;
};

}  // namespace rl::term
