#include "modes/heist/floors/fitting.hpp"

#include "modes/heist/floors/pieces/shared.hpp"

namespace rl::heist::building {

std::vector<Fitting> fittings_for(const Design& design, Rect floor, Purpose purpose,
                                  std::string_view cast) {
  std::vector<Fitting> fittings;
  const auto try_piece = [&](const SetPiece& piece, bool is_shared) {
    if (piece.purpose != purpose || piece.cast != cast) return;
    for (const bool turned : {false, true}) {
      const Pos space = turned ? Pos{floor.height, floor.width} : Pos{floor.width, floor.height};
      const Pos stretch = space - Pos{piece.size.width, piece.size.height};
      if (stretch.x >= 0 && stretch.y >= 0 && stretch.x + stretch.y <= kMostStretch)
        fittings.push_back({&piece, is_shared, turned, stretch});
    }
  };
  for (const SetPiece& piece : design.pieces) try_piece(piece, false);
  for (const SetPiece& piece : kSharedPieces) try_piece(piece, true);
  return fittings;
}

}  // namespace rl::heist::building
