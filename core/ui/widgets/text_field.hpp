#pragma once

#include <string>

#include "protocol/key.hpp"
#include "ui/draw/canvas.hpp"

namespace rl::ui {

// One line of typing.
class TextField {
 public:
  explicit TextField(std::size_t longest) : longest_(longest) {}

  std::string text() const;

  // False if the key is not one that types or erases.
  bool edit(Key key);

  void draw(Canvas& canvas, const Rect& row, const Theme& theme) const;

 private:
  std::size_t longest_;
  std::u32string typed_;
};

}  // namespace rl::ui
