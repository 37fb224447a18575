#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "base/flood.hpp"
#include "base/random.hpp"
#include "engine/state/level.hpp"
#include "engine/state/ruleset.hpp"
#include "modes/heist/floors/design.hpp"

namespace rl::heist::building {

// A floor while it is being built.

inline constexpr Size kFloorSize{40, 20};
inline constexpr int kLeastStepsToStairs = 40;

struct Room {
  Rect floor;
  Purpose purpose = Purpose::Common;
  std::string_view cast;  // Of the set piece that it is kept for.
  const SetPiece* piece = nullptr;
  std::vector<std::pair<Mark, Pos>> marks;
  std::vector<const Room*> next_door;  // Not by way of a lock.

  std::optional<Pos> find(Mark mark) const;
  std::vector<Pos> all(Mark mark) const;
  // For a mark that every set piece of its purpose has.
  Pos at(Mark mark) const { return find(mark).value_or(floor.centre()); }
  bool is_marked(Pos cell) const;
  // The Watch walk their rounds here.
  bool is_public() const;
};

// A cell of the wall between two rooms.
struct Gap {
  Pos cell;
  Dir onward = Dir::East;  // From the first room to the second.

  Pos before() const { return cell + opposite(onward); }
  Pos beyond() const { return cell + onward; }
};

struct Doorway {
  Room* first = nullptr;
  Room* second = nullptr;
  Gap gap;
};

// Its rooms point at each other, so it stays where it is made.
struct House {
  const Ruleset& rules;
  const Design& design;
  int depth = 1;
  Level level = solid_level(kFloorSize);
  std::vector<Hire> roster;  // In the order of their roles.
  std::vector<Room> rooms;
  std::vector<Doorway> doorways;  // All but the strongroom's.
  Room* entry = nullptr;
  Room* way_out = nullptr;
  Room* strongroom = nullptr;
  Room* anteroom = nullptr;               // On the Watch's side of the strongroom.
  std::vector<Room*> dens;                // The first is on its other side.
  Grid<bool> trodden{kFloorSize, false};  // By anyone's round.
  Gap peephole;                           // A grille, from the anteroom to the prize.

  const Storey& storey() const { return design.storeys[(depth - 1) % kFloorsPerHouse]; }
  bool has_warden() const { return depth % kFloorsPerHouse == 0; }
  // Its prize must be carried out.
  bool is_last() const { return depth == kFloorsPerHouse * kHousesPerRun; }
  // Null in a wall or a doorway.
  const Room* room_at(Pos cell) const;
  // Nothing but doors may open on it, for neither light nor sight should pass.
  bool is_shut_in(const Room& room) const;
};

std::vector<Gap> wall_between(const Room& first, const Room& second);

// Where that wall could be opened.
std::vector<Gap> openings(const Level& level, const Room& first, const Room& second);

// Ground that the Watch will walk on.
bool is_open_ground(const Level& level, Pos cell);

// Dry cells by a wall or furniture, where something can stand and be in nobody's way.
std::vector<Pos> nooks_in(const House& house, const Room& room);

// Whatever the light.
Grid<bool> in_line_from(const Level& level, Pos eye, int radius);
Grid<bool> lit_cells(const Level& level);

Grid<Terrain> with_gate_open(const House& house);
Grid<Terrain> with_locks_open(const House& house);
Distances steps_over(const Grid<Terrain>& map, Pos source);
int steps_between(const Grid<Terrain>& map, Pos from, Pos to);  // Or kUnreached.

// One of the shortest ways from `cell`, which must have been reached, to the source of `steps`.
// Of equal steps it takes the straightest, as the Watch do.
std::vector<Pos> way_back(const Grid<Terrain>& map, const Distances& steps, Pos cell, Pos source);
// With both of its ends. Empty if there is none.
std::vector<Pos> shortest_way(const Grid<Terrain>& map, Pos from, Pos to);

}  // namespace rl::heist::building
