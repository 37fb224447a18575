#pragma once

#include <vector>

#include "term/pen.hpp"

namespace rl::term {

// A cell that must change.
struct Stroke {
  Pos at;
  Pen pen;
};

// Naming a colour costs more than moving the cursor. So when a ring of light shifts, it is cheaper
// to visit all the cells of one colour and then the next than to go row by row. The strokes come in
// row order, and stay so if that is cheaper.
void put_in_cheapest_order(std::vector<Stroke>& strokes, ColorDepth depth);

}  // namespace rl::term
