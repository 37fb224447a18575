#pragma once

#include <optional>

#include "protocol/command.hpp"
#include "protocol/view.hpp"

namespace rl::thief {

inline constexpr int kNever = -1000;

// All that a thief keeps in mind between turns. It is of one floor, and most of it is the turn on
// which something last happened.
struct Notes {
  int depth = 0;
  Grid<int> trodden;
  Grid<int> watched;
  Grid<int> met;              // Someone unfriendly, in a cell that has not been in sight since.
  Grid<int> driven_from;      // A job, by the Gloam.
  std::optional<Pos> warden;  // Where he was last seen, until he is seen not to be there.
  std::optional<Pos> lair;    // Of a gaunt, likewise.
  std::optional<Pos> bailiff;
  std::optional<Pos> gate;  // The toll gate, while it is shut.
  std::optional<Pos> stairs;
  int headway = 0;       // Fresh ground, or more gold.
  int broke_ground = 0;  // Stood where it never had.
  int gold = 0;
  int lost_patience = kNever;
  int veiled = kNever;
  int tossed = kNever;
  int refused = kNever;  // A bargain that it could not afford.
  std::optional<Pos> goal;
  bool is_leaving = false;  // Its last route ended at the stairs.

  void take_in(const PlayerView& view);
  void note(const PlayerView& view, const Command& command);
};

}  // namespace rl::thief
