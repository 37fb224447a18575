#include "ui/play/tap.hpp"

#include <algorithm>
#include <optional>
#include <tuple>

#include "protocol/picture.hpp"
#include "protocol/routes.hpp"
#include "ui/play/coffers.hpp"
#include "ui/play/sneaking.hpp"

namespace rl::ui {
namespace {

bool draws_the_finger(Pos cell, const PlayerView& view) {
  if (is_coffer_at(cell, view) || thing_at(cell, view.items) != nullptr) return true;
  return view.map[cell] == Terrain::StairsDown || view.map[cell] == Terrain::StairsUp;
}

// To step on the prize lifts it, and an author's floor may be a puzzle or an exit.
bool is_safe_to_guess(Pos cell, const PlayerView& view) {
  if (thing_at(cell, view.monsters) != nullptr || thing_at(cell, view.traps) != nullptr)
    return false;
  if (view.heist && (cell == view.heist->prize_at || is_marked(view, cell))) return false;
  const bool is_exit = view.map[cell] == Terrain::StairsDown &&
                       (view.chapter || view.is_level_file() || !view.mode->features.stairs);
  return !is_exit && cell != view.hero.pos;
}

bool is_no_place_to_go(Pos cell, const PlayerView& view) {
  return view.map[cell] != Terrain::Unknown && !is_ground(view.map[cell]);
}

}  // namespace

Pos meant_by_tap(Pos cell, const PlayerView& view) {
  const Pos hero = view.hero.pos;
  if (distance(cell, hero) <= 1 || draws_the_finger(cell, view) || is_worked_at(cell, view) ||
      thing_at(cell, view.monsters) != nullptr || std::ranges::count(view.signs, cell) > 0)
    return cell;
  const Routes routes = Routes::stealthy(view);
  const bool is_a_miss = is_no_place_to_go(cell, view);
  Pos meant = cell;
  std::optional<std::tuple<bool, int, bool, std::size_t>> best;
  for (const Pos near : square_around(cell, 1).overlap(view.map.bounds())) {
    // From beside a coffer, a tap on it would start the noise.
    const bool is_goal = draws_the_finger(near, view) && distance(near, hero) > 1;
    if (!(is_goal || is_a_miss) || !is_safe_to_guess(near, view)) continue;
    const bool is_shut = is_goal && is_coffer_at(near, view);
    const std::size_t steps =
        (is_shut ? path_into(near, view, routes) : routes.path_to(near)).size();
    const std::tuple rank(!is_goal, distance_squared(near, cell), !kind_of(view.map[near]).opaque,
                          steps);
    if (steps == 0 || (best && *best <= rank)) continue;
    best = rank;
    meant = near;
  }
  return meant;
}

}  // namespace rl::ui
