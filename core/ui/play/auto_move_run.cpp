#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "protocol/routes.hpp"
#include "ui/play/auto_move.hpp"
#include "ui/play/fixtures.hpp"
#include "ui/play/sneaking.hpp"

// Running: straight on, or along a corridor, until the way changes.
namespace rl::ui {
namespace {

bool is_open_ground(Pos cell, const PlayerView& view) {
  return !kind_of(view.map.value_or(cell, Terrain::Wall)).solid;
}

// Open, but no part of any open square of four cells: a corridor or a doorway.
bool is_passage(Pos cell, const PlayerView& view) {
  return is_open_ground(cell, view) &&
         std::none_of(kStraightDirs.begin(), kStraightDirs.end(), [&](Dir dir) {
           return is_open_ground(cell + dir, view) && is_open_ground(cell + turned(dir, 1), view) &&
                  is_open_ground(cell + turned(dir, 2), view);
         });
}

std::vector<Dir> ways_on(Dir heading, const PlayerView& view) {
  std::vector<Dir> ways;
  for (const Dir dir : kStraightDirs) {
    if (dir != opposite(heading) && is_open_ground(view.hero.pos + dir, view)) ways.push_back(dir);
  }
  return ways;
}

// Why a run in a heist goes no further that way.
std::optional<std::string> risk_ahead(Dir heading, bool is_first_step, const PlayerView& view) {
  if (!view.heist) return std::nullopt;
  const Pos ahead = view.hero.pos + heading;
  if (is_marked(view, ahead)) return fmt::format("The next step is {}.", mark_on(ahead, view));
  const TerrainKind& ground = kind_of(view.map[ahead]);
  if (!is_first_step && ground.noise > std::max(0, kind_of(view.map[view.hero.pos]).noise))
    return fmt::format("You stop short of the {}, which would be loud.", ground.name);
  return std::nullopt;
}

}  // namespace

AutoMove::Step AutoMove::run(const PlayerView& view) {
  const Pos here = view.hero.pos;
  if (steps_ == 0) {
    goal_ = here;
    if (is_diagonal(heading_) && !view.mode->features.diagonals)
      return halt("There are no diagonal steps in this game.");
  } else if (here == goal_) {
    return halt("You have come full circle.");
  } else if (std::ranges::count(known_stairs(view), here) > 0) {
    return halt("You stop at the stairs.");
  } else if (const std::vector<Dir> ways = ways_on(heading_, view); is_passage(here, view)) {
    if (ways.size() != 1) return halt(ways.empty() ? "It is a dead end." : "The way forks.");
    heading_ = ways.front();
  } else if (steps_ > 1 && is_passage(last_cell_, view)) {
    return halt("The way opens out.");
  } else if (std::any_of(ways.begin(), ways.end(),
                         [&](Dir way) { return is_passage(here + way, view); })) {
    return halt("You stop by an opening.");
  }

  const Pos ahead = here + heading_;
  if (!can_fly(view.map, here, heading_)) return halt("You can run no further.");
  if (auto risk = risk_ahead(heading_, steps_ == 0, view)) return halt(std::move(*risk));
  if (is_known_hazard(view, ahead)) return halt("You stop short of danger.");
  if (std::ranges::count(obstacles_, ahead) > 0) return halt("Something is in the way.");
  return stride(heading_);
}

}  // namespace rl::ui
