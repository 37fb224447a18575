#pragma once

#include <string>

#include "base/clusters.hpp"
#include "protocol/key.hpp"
#include "ui/draw/canvas.hpp"

namespace rl::ui {

// One line of typing.
class TextField {
 public:
  explicit TextField(TextLimit limit) : limit_(limit) {}

  const std::string& text() const { return typed_; }

  // False if the key is not one that types or erases.
  bool edit(Key key);

  void draw(Canvas& canvas, const Rect& row, const Theme& theme) const;

 private:
  TextLimit limit_;
  std::string typed_;
  bool is_full_ = false;  // Or the marks of a letter that was refused would go on the last one.
};

}  // namespace rl::ui
