#pragma once

#include <string>
#include <vector>

#include "protocol/key.hpp"
#include "ui/canvas.hpp"

namespace rl::ui {

// A list to choose from. The chosen row has a marker and the real cursor as well as a colour.
class Menu {
 public:
  struct Row {
    std::string label;
    std::string keys;  // Shown at the right.
  };

  explicit Menu(std::vector<Row> rows) : rows_(std::move(rows)) {}

  int selected() const { return selected_; }
  Size size() const;

  // False if the key is not one that moves the selection.
  bool navigate(Key key);

  // Scrolls if the area is too short.
  void draw(Canvas& canvas, const Rect& area, const Theme& theme) const;

 private:
  std::vector<Row> rows_;  // Never empty.
  int selected_ = 0;
};

// How many rows a key moves up (negative) or down a list, with `page` rows to a page.
int rows_moved_by(Key key, int page);

}  // namespace rl::ui
