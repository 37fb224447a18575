#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "base/flood.hpp"
#include "base/random.hpp"
#include "engine/state/level.hpp"

namespace rl::heist::building {

// A floor while it is being built.

inline constexpr Size kFloorSize{40, 20};

enum class Purpose : std::uint8_t { Common, Passage, Entry, Landing, GateHall, Strongroom, Den };

// A place that a set piece offers, by its symbol.
enum class Mark : char {
  Start = 'S',
  Stairs = '>',
  Prize = 'P',
  Bell = 'A',
  Post = 'p',
  Bed = 'z',
  Lair = 'l',
  FirstStop = '1',
  SecondStop = '2',
  Loot = '$',
  Tool = 't'
};

struct Room {
  Rect floor;
  Purpose purpose = Purpose::Common;
  std::vector<std::pair<Mark, Pos>> marks;
  std::vector<const Room*> next_door;  // Not by way of a lock.

  std::optional<Pos> find(Mark mark) const;
  // For a mark that every set piece of its purpose has.
  Pos at(Mark mark) const { return find(mark).value_or(floor.centre()); }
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

// Its rooms point at each other, so it stays where it is made.
struct House {
  int depth = 1;
  Level level = solid_level(kFloorSize);
  std::vector<Room> rooms;
  Room* entry = nullptr;
  Room* way_out = nullptr;
  Room* strongroom = nullptr;
  Room* anteroom = nullptr;  // On the Watch's side of the strongroom.
  Room* near_den = nullptr;  // On its other side.
  Room* far_den = nullptr;
  Grid<bool> trodden{kFloorSize, false};  // By anyone's round.
  Gap peephole;                           // A grille, from the anteroom to the prize.
};

std::vector<Gap> wall_between(const Room& first, const Room& second);

// Ground that the Watch will walk on.
bool is_open_ground(const Level& level, Pos cell);

// Whatever the light.
Grid<bool> in_line_from(const Level& level, Pos eye, int radius);
Grid<bool> lit_by_lamps(const Level& level);

// One of the shortest ways from `cell`, which must have been reached, to the source of `steps`.
std::vector<Pos> way_back(const Grid<Terrain>& map, const Distances& steps, Pos cell);

}  // namespace rl::heist::building
