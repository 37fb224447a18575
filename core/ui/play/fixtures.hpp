#pragma once

#include <vector>

#include "protocol/view.hpp"

// The terrain that is more than ground or wall: stairs, and what puzzles are built from.
namespace rl::ui {

constexpr bool is_drawn_by_authors(Terrain terrain) {
  return terrain >= Terrain::WardedWall && terrain < Terrain::Lamp;
}

constexpr bool is_of_a_house(Terrain terrain) { return terrain >= Terrain::Lamp; }

// A locked door, or a gate up or down.
constexpr bool is_barrier(Terrain terrain) {
  return terrain == Terrain::LockedDoor || terrain == Terrain::Gate || terrain == Terrain::OpenGate;
}

// A gate may have a key too, for all that the hero knows.
constexpr bool is_worth_a_try(Terrain terrain) {
  return is_worked_by_hand(terrain) || terrain == Terrain::Gate;
}

// It takes several turns, which a thief who has begun goes on with.
constexpr bool is_worked_to_the_end(Terrain terrain) {
  return terrain == Terrain::LockedDoor || terrain == Terrain::Bell;
}

std::vector<Pos> known_stairs(const PlayerView& view);  // Up and down, row by row.

// Barriers, levers, plates, crates, lamps and bells, row by row.
std::vector<Pos> known_fixtures(const PlayerView& view);

// A step onto an adventure's exit may leave the level, so no walk to `goal` crosses one.
std::vector<Pos> exits_short_of(Pos goal, const PlayerView& view);

}  // namespace rl::ui
