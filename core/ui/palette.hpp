#pragma once

#include <array>

#include "protocol/picture.hpp"
#include "ui/theme.hpp"

namespace rl::ui {

// How everything on the map looks in every light, worked out once so that drawing only looks up.
class Palette {
 public:
  Palette(const Theme& theme, bool ascii);

  const Cell& terrain(Terrain terrain, CellSight sight) const {
    return looks_[slot_of(sight)].terrains[index_of(terrain)];
  }

  // A creature or an item.
  Cell thing(Glyph glyph, CellSight sight) const {
    return {static_cast<char32_t>(glyph.symbol),
            looks_[slot_of(sight)].things[index_of(glyph.hue)]};
  }

 private:
  struct Looks {
    std::array<Cell, std::size(kTerrains)> terrains;
    std::array<Style, kHueCount> things;
  };

  static constexpr std::size_t kRemembered = 0;
  static constexpr std::size_t kUnlit = 1;

  static std::size_t slot_of(CellSight sight) {
    if (!sight.in_sight) return kRemembered;
    if (sight.light.band == 0) return kUnlit;
    return kUnlit + index_of(sight.light.glow) * kBrightest + sight.light.band;
  }

  static Looks looks_in(const Shade& shade, bool in_sight, const Theme& theme, bool ascii);

  std::array<Looks, kUnlit + 1 + kGlowCount * kBrightest> looks_;
};

}  // namespace rl::ui
