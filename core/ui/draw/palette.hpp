#pragma once

#include <array>

#include "protocol/picture.hpp"
#include "ui/themes/theme.hpp"

namespace rl::ui {

// How the map looks in every light, worked out once from a theme so that drawing only looks up.
// Any ink that would be hard to read on its paper is strengthened.
class Palette {
 public:
  // With `shades`, a wall is a mass of colour, and its symbol only the grain of the stone.
  Palette(const Theme& theme, bool ascii, bool shades = false);

  const Cell& terrain(Terrain terrain, CellSight sight, Hue stone = Hue::Grey) const {
    const Looks& looks = looks_[slot_of(sight)];
    return terrain == Terrain::Wall ? looks.walls[index_of(stone)]
                                    : looks.terrains[index_of(terrain)];
  }

  // In the stone's own colour, for games in which light plays no part.
  const Cell& painted_wall(bool in_sight, Hue stone) const {
    return looks_[in_sight ? kUnlit : kRemembered].painted_walls[index_of(stone)];
  }

  const Cell& ground(Terrain kind, CellSight sight, Hue stone, bool painted_walls) const {
    return painted_walls && kind == Terrain::Wall ? painted_wall(sight.in_sight, stone)
                                                  : terrain(kind, sight, stone);
  }

  const Cell& cloud(Cloud cloud, CellSight sight) const {
    return looks_[slot_of(sight)].clouds[index_of(cloud)];
  }

  // As it is drawn on the map, for a list.
  char32_t symbol_of(Terrain kind) const { return terrain(kind, {}).character; }

  // A creature, an item or a trap.
  Cell thing(Glyph glyph, CellSight sight, Color paper) const;

 private:
  struct Looks {
    ArrayBy<Terrain, Cell> terrains;
    ArrayBy<Hue, Cell> walls;
    ArrayBy<Hue, Cell> painted_walls;
    ArrayBy<Cloud, Cell> clouds;
  };

  static constexpr std::size_t kRemembered = 0;
  static constexpr std::size_t kUnlit = 1;

  static std::size_t slot_of(CellSight sight) {
    if (!sight.in_sight) return kRemembered;
    if (sight.light.band == 0) return kUnlit;
    return kUnlit + index_of(sight.light.glow) * kBrightest + sight.light.band;
  }

  const Theme* theme_;
  std::array<Looks, kUnlit + 1 + kGlowCount * kBrightest> looks_;
};

}  // namespace rl::ui
