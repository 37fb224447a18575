#pragma once

#include <vector>

#include "modes/heist/floors/house.hpp"

namespace rl::heist::building {

// One way to lay a set piece in a room.
struct Fitting {
  const SetPiece* piece = nullptr;
  bool is_shared = false;
  bool turned = false;
  Pos stretch;  // Along the piece's own axes.
};

inline constexpr int kMostStretch = 6;  // In cells, along both axes together.

std::vector<Fitting> fittings_for(const Design& design, Rect floor, Purpose purpose,
                                  std::string_view cast = {});

}  // namespace rl::heist::building
