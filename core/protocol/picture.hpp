#pragma once

#include <vector>

#include "protocol/view.hpp"

namespace rl {

inline constexpr Glyph kSignGlyph{'|', Hue::Yellow};

// What one cell shows, and which sort of thing that is.
struct Shown {
  enum class Layer : std::uint8_t { Terrain, Cloud, Trap, Item, Hero, Monster };

  Glyph glyph;
  Layer layer = Layer::Terrain;
};

struct Overlay {
  Pos pos;
  Shown shown;
};

// The one place that decides what hides what: all that lies on the terrain, from the bottom up.
std::vector<Overlay> overlays_of(const PlayerView& view);

// What each cell shows: the topmost of those, or the terrain as the hero knows it.
Grid<Shown> picture_of(const PlayerView& view);

// The same, in ASCII.
Grid<char> symbols_of(const PlayerView& view);

}  // namespace rl
