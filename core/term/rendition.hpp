#pragma once

#include <span>

#include "protocol/frame.hpp"

namespace rl::term {

// What a terminal has been told by SGR sequences: the reverse of pen.hpp.
class Rendition {
 public:
  void apply(std::span<const int> codes);

  // Legible at every depth of colour, whichever depth the codes were meant for.
  Style style() const;

 private:
  void apply_one(int code);

  std::optional<Color> ink_;  // None for the terminal's own.
  std::optional<Color> paper_;
  bool bold_ = false;
  bool dim_ = false;
  bool reverse_ = false;
};

}  // namespace rl::term
