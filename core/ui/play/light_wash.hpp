#pragma once

#include <optional>

#include "protocol/view.hpp"
#include "ui/play/first_flame.hpp"
#include "ui/themes/theme.hpp"

namespace rl::ui {

// Light as it is painted. The rules know only a few bands, which are softened here. But no light
// spills onto a dark cell, and the dimmest lit cell is plainly lit, as the rules depend on that.
class LightWash {
 public:
  // `steps` is how many strengths there are. The fewer, the less there is to send as a light moves.
  LightWash(const PlayerView& view, const Theme& theme, int steps, int flicker = 0)
      : view_(view), theme_(theme), steps_(steps), flicker_(flicker) {}

  // Of bare stone in that cell, whether it is lit, dark or only remembered.
  Color floor_at(Pos cell) const { return colour_at(cell, &Shade::floor); }
  Color wall_at(Pos cell) const { return colour_at(cell, &Shade::wall); }

  // Of a lit cell, for a terminal, where each colour more costs bytes. Lights do not mix their
  // hues.
  Color soft_floor_at(Pos cell) const;   // Never brighter than the palette's inks allow.
  Color stark_floor_at(Pos cell) const;  // For a heist, and as bright as in tiles.
  Color stark_floor(Glow glow, int strength) const;

 private:
  Color colour_at(Pos cell, Color Shade::*surface) const;
  Color in_common_light(Pos cell, Color Shade::*surface) const;
  int strength_of_fixed_light(Pos cell) const;
  int strength_of_rush(Pos cell) const;

  const PlayerView& view_;
  const Theme& theme_;
  int steps_;
  int flicker_;
  std::optional<Pos> first_flame_ = place_of_first_flame(view_);
};

constexpr bool is_lit(CellSight sight) { return sight.in_sight && sight.light.band > 0; }

}  // namespace rl::ui
