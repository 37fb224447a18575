#pragma once

#include <string>
#include <vector>

#include "protocol/routes.hpp"

// What the hero knows of the level, as named things at a distance and a direction.
namespace rl::ui {

struct Landmark {
  std::string name;
  Pos pos;

  bool operator==(const Landmark&) const = default;
};

using Landmarks = std::vector<Landmark>;

// Each is sorted nearest first, except that stairs come before doors.
Landmarks known_exits(const PlayerView& view);
Landmarks known_items(const PlayerView& view);    // And signs.
Landmarks known_hazards(const PlayerView& view);  // Traps, and the nearest of each cloud and chasm.

Landmarks known_barriers(const PlayerView& view);  // Locked doors and gates.
Landmarks known_machinery(
    const PlayerView& view);  // Levers, plates, crates, lamps, bells, curtains.

// One for each stretch of the edge of the known map that can be walked to.
Landmarks unexplored_ways(const PlayerView& view, const Routes& routes);

std::string prize_name(const PlayerView& view);  // "the prize, the toll chest"

std::string_view compass_name(Dir dir);
std::string offset_in_words(Pos from, Pos to);  // "3 east, 1 north", or "here".

// "Door: 3 east, 1 north."
std::string pointed_out(const Landmark& landmark, const PlayerView& view);

// The same, and how to set out if heading straight for it will not do.
std::string directions_to(const Landmark& landmark, const PlayerView& view, const Routes& routes);

// The most notable thing in a cell: a monster, a hazard, an item, a sign, or else the terrain.
std::string name_at(Pos cell, const PlayerView& view);

}  // namespace rl::ui
