#pragma once

#include <string>
#include <vector>

#include "protocol/key.hpp"
#include "ui/draw/canvas.hpp"
#include "ui/keys/keymap.hpp"

namespace rl::ui {

// A list to choose from. The chosen row has a marker and the real cursor as well as a colour.
class Menu {
 public:
  struct Row {
    std::string label;
    std::string note;            // Shown at the right.
    std::optional<char> letter;  // Chooses the row.
    std::optional<Glyph> glyph;
    std::string_view group;   // A heading, shown wherever it changes.
    char32_t symbol = 0;      // In place of the glyph's own.
    std::string_view detail;  // Runs on after the label, more quietly.
    char32_t tile = 0;        // Laid over the glyph.
  };

  static constexpr int kNone = -1;

  explicit Menu(std::vector<Row> rows, int selected = 0);

  int selected() const { return selected_; }
  Size size() const;
  int height_in(int columns) const;  // Labels wrap if that is less than its width.

  // False if the key is not one that moves the selection.
  bool navigate(Key key, const Keymap& keys);

  // For lists with letters, where letters never move the selection. True if the key chose the
  // selected row.
  bool choose(Key key);

  // Scrolls if the area is too short. If it is part of a longer list, `rows_before` precede it.
  void draw(Canvas& canvas, const Rect& area, const Theme& theme, int rows_before = 0) const;

  // The selected row and its place in the list. Rows that have letters are all read out.
  void say(Canvas& canvas) const;

 private:
  bool starts_group(int index) const;
  int indent_of(const Row& row) const;
  Lines label_of(const Row& row, int columns, const Pen& pen, const Pen& quiet = {}) const;
  std::vector<Rect> places_in(int columns) const;  // Of each row, with gaps for the headings.
  void draw_row(Canvas& canvas, const Rect& place, const Rect& area, int index,
                const Theme& theme) const;  // As much of it as is within `area`.

  std::vector<Row> rows_;  // Never empty.
  int selected_;
  bool has_letters_;
};

// How many rows a key moves up (negative) or down a list, with `page` rows to a page.
int rows_moved_by(Key key, int page, const Keymap& keys);

}  // namespace rl::ui
