#pragma once

#include <utility>

#include <optional>
#include "protocol/frame.hpp"
#include "ui/draw/hot_spots.hpp"
#include "ui/draw/line.hpp"
#include "ui/speech/transcript.hpp"

namespace rl::ui {

enum class Align : std::uint8_t { Left, Centre, Right };

// Draws on a Frame. Whatever falls outside is dropped, and in ASCII other letters get stand-ins.
class Canvas {
 public:
  // With a transcript, each line of text is noted there too, whole even if it does not fit.
  Canvas(Frame& frame, bool ascii, Transcript* transcript = nullptr)
      : frame_(frame), bounds_(frame.cells.bounds()), ascii_(ascii), transcript_(transcript) {}

  // For a player who has buttons, widgets name no keys.
  void set_touch(bool touch) { touch_ = touch; }
  bool is_for_touch() const { return touch_; }

  // How many lines of text have been shortened or dropped here, for want of room.
  int lines_cut() const { return lines_cut_; }

  // For what is better said in other words than it is drawn in.
  bool is_heard() const { return transcript_ != nullptr; }
  void say(const Lines& lines, Transcript::Part part = Transcript::Part::Body);

  // Nothing drawn is noted for as long as one of these lives.
  class Hush {
   public:
    explicit Hush(Canvas& canvas)
        : canvas_(canvas), transcript_(std::exchange(canvas.transcript_, nullptr)) {}
    Hush(const Hush&) = delete;
    Hush& operator=(const Hush&) = delete;
    ~Hush() { canvas_.transcript_ = transcript_; }

   private:
    Canvas& canvas_;
    Transcript* transcript_;
  };

  Rect bounds() const { return bounds_; }
  void set_bounds(const Rect& bounds) { bounds_ = bounds; }  // From the corner of the frame.

  // `reverse` marks the area out on a display without colour.
  void fill(const Rect& area, Color paper, bool reverse = false);

  // The cell's character must be one column wide and suit the display, as a Palette's do.
  void put(Pos at, const Cell& cell) {
    if (frame_.cells.contains(at)) frame_.cells[at] = cell;
  }

  // A cell from elsewhere, which may hold any character.
  void paste(Pos at, const Cell& cell) { put(at, {shown_for(at, cell.character), cell.style}); }

  // A run of cells to put into, which must lie within bounds().
  std::span<Cell> cells(Pos first, int count) {
    return frame_.cells.row(first.y).subspan(first.x, count);
  }

  // Text keeps the paper that it is written on.
  void write(Pos at, char32_t character, const Pen& pen);
  void write(const Rect& row, const Line& line, Align align = Align::Left);
  void write(const Rect& area, const Lines& lines, Align align = Align::Left);

  // Keeps the character, and marks the cell out on a display without colour too.
  void highlight(Pos at, Color paper, Color ink);

  // Over this cell and the next, which keep their letters, and with no `style` their colours.
  void lay_tile(Pos at, char32_t letter, std::optional<Style> style = std::nullopt);

  void place_cursor(Pos at);

  // Call it when all is drawn.
  void finish();

  HotSpots& spots() { return spots_; }

 private:
  char32_t shown_for(Pos at, char32_t letter);

  Frame& frame_;
  Rect bounds_;
  bool ascii_;
  bool touch_ = false;
  int lines_cut_ = 0;
  bool has_wide_characters_ = false;
  HotSpots spots_;
  Transcript* transcript_;
};

constexpr Rect row_of(const Rect& area, int row) { return {area.x, area.y + row, area.width, 1}; }

constexpr Rect inset(const Rect& area, int columns) {
  return {area.x + columns, area.y, area.width - 2 * columns, area.height};
}

// Shrunk to fit, if need be.
constexpr Rect centred_in(const Rect& area, Size size) {
  const int width = std::min(size.width, area.width);
  const int height = std::min(size.height, area.height);
  return {area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height};
}

// These cut a strip off `area` and return it.
constexpr Rect take_top(Rect& area, int rows) {
  area.y += rows;
  area.height -= rows;
  return {area.x, area.y - rows, area.width, rows};
}

constexpr Rect take_bottom(Rect& area, int rows) {
  area.height -= rows;
  return {area.x, area.y + area.height, area.width, rows};
}

constexpr Rect take_right(Rect& area, int columns) {
  area.width -= columns;
  return {area.x + area.width, area.y, columns, area.height};
}

}  // namespace rl::ui
