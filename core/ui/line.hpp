#pragma once

#include <string_view>
#include <vector>

#include "protocol/key.hpp"
#include "ui/theme.hpp"

namespace rl::ui {

// A row of text in any mix of pens, one letter to a column. A wide character is followed by
// kSecondHalf, and one with no width is left out.
class Line {
 public:
  struct Letter {
    char32_t character;
    Pen pen;
    std::optional<Key> button = {};
  };

  Line() = default;
  Line(std::string_view text, const Pen& pen) { add(text, pen); }

  Line& add(std::string_view text, const Pen& pen);
  Line& add(const Line& other);
  Line& add(const Glyph& glyph, const Theme& theme);
  Line& add_gap(int columns);
  Line& pad_to(int columns) { return add_gap(columns - width()); }

  // Wherever these letters come to be drawn, a click on them presses `key`.
  Line& as_button(std::optional<Key> key);

  int width() const { return static_cast<int>(letters_.size()); }
  bool empty() const { return letters_.empty(); }
  const std::vector<Letter>& letters() const { return letters_; }

  // Ends in an ellipsis if it had to be cut.
  Line shortened(int columns) const;

  // Breaks at spaces, and inside a word only if it must.
  std::vector<Line> wrapped(int columns) const;

 private:
  Line part(int from, int to) const;
  bool splits_character(int at) const;

  std::vector<Letter> letters_;
};

using Lines = std::vector<Line>;

void append(Lines& lines, const Lines& more);
int widest(const Lines& lines);
inline int height_of(const Lines& lines) { return static_cast<int>(lines.size()); }

// As many rows as fit, ending in an ellipsis if some do not.
Lines clipped(Lines lines, Size room);

// Sets items side by side, `gap` apart, starting a new row rather than splitting one.
Lines flowed(const Lines& items, int columns, int gap);

}  // namespace rl::ui
