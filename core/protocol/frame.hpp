#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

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
  bool under_tile = false;  // Until something is drawn over it. See Frame::tiles.

  bool operator==(const Cell&) const = default;
};

// A picture over two cells, which keep their plain letters for whatever cannot show it.
struct LaidTile {
  Pos at;
  char32_t letter = 0;  // Of protocol/tiles.hpp.

  bool operator==(const LaidTile&) const = default;
};

struct Frame {
  Grid<Cell> cells;
  std::optional<Pos> cursor;    // Hidden if none.
  std::vector<LaidTile> tiles;  // From the bottom up.

  bool operator==(const Frame&) const = default;
};

// For a host that has the pictures: each tile whose two cells are still under it takes their place.
Frame with_tiles_shown(Frame frame);

// Blanks what is left of any wide character that has been partly drawn over.
void mend_wide_characters(Grid<Cell>& cells);

std::string text_of_row(const Grid<Cell>& cells, int y);

}  // namespace rl
