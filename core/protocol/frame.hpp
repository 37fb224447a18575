#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/grid.hpp"
#include "protocol/letters.hpp"

// A drawn screen: what core/ui paints and core/term sends.
namespace rl {

enum class ColorDepth : std::uint8_t { None, Ansi16, Ansi256, TrueColor };

struct Display {
  ColorDepth color = ColorDepth::TrueColor;
  bool ascii = false;
};

// The theme picks a colour's stand-in among the 16 itself, because the nearest one by number is
// often illegible.
struct Color {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t ansi = 0;  // 0 to 15.

  bool operator==(const Color&) const = default;
};

// Without colour, `bold`, `dim` and `reverse` are all that tell cells apart.
struct Style {
  Color ink;
  Color paper;
  bool bold = false;
  bool dim = false;      // Sent only at ColorDepth::None.
  bool reverse = false;  // Sent only at ColorDepth::None.

  bool operator==(const Style&) const = default;
};

struct Cell {
  char32_t character = U' ';  // Any letter of protocol/letters.hpp.
  Style style;
  std::uint8_t padding = 0;  // Named, so that cells are equal just when their bytes are.

  bool operator==(const Cell&) const = default;
};

struct Frame {
  Grid<Cell> cells;
  std::optional<Pos> cursor;  // Hidden if none.

  bool operator==(const Frame&) const = default;
};

// Blanks what is left of any wide character that has been partly drawn over.
void mend_wide_characters(Grid<Cell>& cells);

std::string text_of_row(const Grid<Cell>& cells, int y);

}  // namespace rl
