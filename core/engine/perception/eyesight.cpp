#include "engine/perception/eyesight.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "base/sight.hpp"
#include "engine/perception/light.hpp"

namespace rl {
namespace {

// Lights each cell as the shadowcaster comes to it. This is a third of a turn's work, so it goes by
// indices and bare pointers.
class Onlooker {
 public:
  explicit Onlooker(Senses& senses)
      : opaque_(&senses.opaque[0]),
        light_(&senses.light[0]),
        in_line_(&senses.in_line[0]),
        sight_(&senses.sight[0]),
        bands_(&senses.ground_bands[{1, 1}]),
        ground_(senses.cells_in_line.data()),
        walls_(ground_ + senses.cells_in_line.size()),
        least_gap_(senses.outlook.veiled ? kBeyondRushlight : 0),
        made_out_within_(circle_squared(senses.outlook.night_sight)) {}

  bool is_opaque(int cell) const { return opaque_[cell]; }

  // It takes the brighter of its own light and the rushlight.
  void see_ground(int cell, int gap) {
    const Light ambient = light_[cell];
    const Light carried = kByRushlight[std::clamp(gap, least_gap_, kBeyondRushlight)];
    // Coloured light keeps its colour, so that a fire or a fungus patch can be told from afar.
    const bool keeps_own =
        ambient.band > 0 && (ambient.glow != Glow::Lamp || ambient.band >= carried.band);
    const Light light = keeps_own ? ambient : carried;
    sight_[cell] = {light.band > 0 || gap <= made_out_within_, light};
    bands_[cell] = light.band * kEachBand;
    *ground_ = cell;
    ground_ += std::exchange(in_line_[cell], true) ? 0 : 1;
  }

  void see_wall(int cell, int gap) {
    sight_[cell].in_sight = gap <= made_out_within_;
    walls_[-1] = cell;
    walls_ -= std::exchange(in_line_[cell], true) ? 0 : 1;
  }

  // A wall is lit by the ground on the hero's side of it, so that no lit room shows through.
  void light_walls(Senses& senses) const {
    const int width = senses.sight.width();
    const std::array offsets = {-width, 1, width, -1, 1 - width, 1 + width, width - 1, -width - 1};
    const int* const end = senses.cells_in_line.data() + senses.cells_in_line.size();
    int* listed = ground_;
    for (const int wall : std::span<const int>(walls_, end)) {
      // Band and direction share a number, so the brightest is found with no branch. The first wins
      // a tie.
      int best = 0;
#pragma GCC unroll 8
      for (int dir = 0; dir < 8; ++dir)
        best = std::max(best, bands_[wall + offsets[dir]] + 7 - dir);
      sight_[wall] = sight_[best < kEachBand ? wall : wall + offsets[7 - best % kEachBand]];
      *listed++ = wall;
    }
    senses.count_in_line = static_cast<int>(listed - senses.cells_in_line.data());
  }

 private:
  static constexpr std::uint8_t kEachBand = 8;

  const bool* opaque_;
  const Light* light_;
  bool* in_line_;
  CellSight* sight_;
  std::uint8_t* bands_;  // Only of the ground, or one wall would light the next.
  // Ground is listed from the front and walls from the back, until the walls have been lit.
  int* ground_;
  int* walls_;
  int least_gap_;
  int made_out_within_;
};

void forget_sight(Senses& senses) {
  const Size size = senses.terrain.size();
  if (senses.sight.size() != size) {
    senses.in_line = Grid<bool>(size);
    senses.sight = Grid<CellSight>(size);
    // Its margins spare the walls a check of bounds.
    senses.ground_bands = Grid<std::uint8_t>({size.width, size.height + 3});
  }
  senses.in_line.zero();
  senses.sight.zero();
  senses.ground_bands.zero();
  const int across = 2 * senses.outlook.range + 1;
  const int most = std::min(size.width, across) * std::min(size.height, across);
  senses.cells_in_line.resize(static_cast<std::size_t>(most) + 1);
}

}  // namespace

void work_out_sight(Senses& senses) {
  forget_sight(senses);
  const int eye = senses.sight.index_of(senses.outlook.eye);
  const int width = senses.sight.width();
  Onlooker onlooker(senses);
  onlooker.see_ground(eye, 0);
  Shadowcaster caster(eye, senses.outlook.range, onlooker);
  caster.scan_quarter(-width, 1);
  caster.scan_quarter(1, width);
  caster.scan_quarter(width, -1);
  caster.scan_quarter(-1, -width);
  onlooker.light_walls(senses);
  if (!senses.outlook.blind) return;

  const CellSight underfoot = senses.sight[eye];
  senses.sight.zero();
  senses.sight[eye] = underfoot;
}

}  // namespace rl
