#pragma once

#include <optional>
#include <span>
#include <vector>

#include "base/flood.hpp"
#include "protocol/terrain.hpp"

// Floods over a level's terrain. They give what flood() would with can_walk() or can_fly(), several
// times as fast: the ways out of each cell are worked out beforehand, all eight are tried at once,
// and the outer wall stands in for a check of bounds.
namespace rl {

// What each terrain is to one way of getting about.
class Footing {
 public:
  enum class Ground : std::uint8_t {
    Shut = 0,  // It cannot be entered, but a diagonal step may cut its corner.
    Open = 1,
    Solid = 1U << 4U  // Clear of the four bits that `Open` is shifted into.
  };

  template <class GroundOf>
  constexpr explicit Footing(GroundOf ground_of) {
    for (const Terrain terrain : all_of<Terrain>())
      grounds_[index_of(terrain)] = ground_of(terrain);
  }

  bool operator==(const Footing&) const = default;

  constexpr Footing barred_by(Terrain terrain) const {
    Footing barred = *this;
    barred.grounds_[index_of(terrain)] = Ground::Shut;
    return barred;
  }

  Ground ground_of(Terrain terrain) const { return grounds_[index_of(terrain)]; }

 private:
  std::array<Ground, std::size(kTerrains)> grounds_{};
};

inline constexpr Footing kFlying([](Terrain terrain) {
  if (kind_of(terrain).slight) return Footing::Ground::Shut;
  return kind_of(terrain).solid ? Footing::Ground::Solid : Footing::Ground::Open;
});
inline constexpr Footing kWalking = kFlying.barred_by(Terrain::Chasm);

inline constexpr Footing kPhasing =
    Footing([](Terrain terrain) {
      return kind_of(terrain).warded ? Footing::Ground::Solid : Footing::Ground::Open;
    }).barred_by(Terrain::Chasm);

// Nothing steps onto the outer wall.
bool can_step(const Grid<Terrain>& terrain, const Footing& footing, Pos from, Dir dir);

// The steps that can be taken from each cell: a bit for each, in the order of kAllDirs.
using Exits = Grid<std::uint8_t>;

Exits exits_over(const Grid<Terrain>& terrain, const Footing& footing);

struct Bounds {
  int limit = kUnreached - 1;
  // Once it is reached, cells as far or farther may be left out. With a limit, only the cells on a
  // way to it that keeps within the limit are sure to be right.
  std::optional<Pos> until;
  std::span<const Pos> avoid;  // The source may be among them.
};

struct Flood {
  Distances steps;
  Rect reach;  // No cell outside it was reached.
};

// Makes flood after flood, each in the place of an old one. So a flood costs as much as the ground
// that it covers, however large the map.
class Flooder {
 public:
  // A flood that starts in the outer wall goes nowhere.
  void pour(Flood& flood, const Exits& exits, Pos from, const Bounds& bounds);

 private:
  int spread(const Exits& exits, Pos from, const Bounds& bounds, Distances& distances);

  // A byte a cell is quicker to gather than the distances are. All are 1 between floods.
  Grid<std::uint8_t> unvisited_;
  std::vector<int> queue_;
};

// For a single flood.
Distances distances_over(const Exits& exits, Pos from, const Bounds& bounds = {});

// How much of a sound is left at each listener's cell, or -1 if it is not heard. Any other cell may
// be too quiet, as the sound is followed only toward them.
Grid<std::int8_t> volumes_over(const Grid<Terrain>& terrain, const Exits& exits, Pos origin,
                               int loudness, int door_muffling, std::span<const Pos> listeners);

}  // namespace rl
