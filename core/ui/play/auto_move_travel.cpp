#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "protocol/routes.hpp"
#include "ui/play/auto_move.hpp"
#include "ui/play/coffers.hpp"
#include "ui/play/fixtures.hpp"
#include "ui/play/impasse.hpp"
#include "ui/play/sneaking.hpp"

// The walks that follow a route: exploring, and going to a place, a person or a thing to work.
namespace rl::ui {
namespace {

// The cells with an item or a sign that the hero has yet to go to.
Grid<bool> finds_in(const PlayerView& view, const Bearings& bearings) {
  Grid<bool> finds(view.map.size());
  for (const FloorItemView& item : view.items) finds[item.pos] |= !item.left;
  for (const Pos cell : view.signs) finds[cell] = true;
  if (view.heist && view.heist->prize_at) finds[*view.heist->prize_at] = false;
  for (const Bearings::Passed& passed : bearings.passed_over) {
    if (finds.contains(passed.pos)) finds[passed.pos] = false;
  }
  for (const Pos coffer : known_coffers(view)) {
    finds[coffer] = false;
    if (std::ranges::count(bearings.coffers_reached, coffer) > 0) continue;
    for (const Pos side : square_around(coffer, 1).overlap(finds.bounds()))
      finds[side] =
          finds[side] || !kind_of(view.map[side]).solid || view.map[side] == Terrain::Unknown;
  }
  return finds;
}

// Something peaceful that is on the move will have gone by the time the hero gets there.
PlayerView without_passers_by(const PlayerView& view) {
  PlayerView ground = {.mode = view.mode,
                       .hero = view.hero,
                       .map = view.map,
                       .monsters = view.monsters,
                       .traps = view.traps,
                       .clouds = view.clouds};
  std::erase_if(ground.monsters, [](const MonsterView& monster) {
    return monster.peaceful && monster.mood != Mood::Resting;
  });
  return ground;
}

// Of those that are equally near, the shortest walk.
Pos nearest_walkable_to(Pos goal, const Routes& routes, const PlayerView& view) {
  const auto rank = [&](Pos cell) {
    return std::pair(distance(cell, goal), routes.steps_to(cell));
  };
  Pos nearest = view.hero.pos;
  for (const Pos cell : view.map.bounds()) {
    if (routes.reaches(cell) && rank(cell) < rank(nearest)) nearest = cell;
  }
  return nearest;
}

std::vector<Pos> with_turnstiles(std::vector<Pos> cells, const PlayerView& view) {
  for (const Pos cell : view.map.bounds()) {
    if (view.map[cell] == Terrain::Turnstile) cells.push_back(cell);
  }
  return cells;
}

}  // namespace

Routes AutoMove::routes_in(const PlayerView& view) const {
  return view.heist ? Routes::stealthy(view, obstacles_)
                    : Routes(without_passers_by(view), obstacles_);
}

std::optional<std::string> AutoMove::bar_to(const std::function<bool(Pos)>& wanted,
                                            const PlayerView& view) const {
  return view.heist ? what_bars_a_thief(view, obstacles_, wanted) : what_bars_the_way(view, wanted);
}

AutoMove::Step AutoMove::explore(const PlayerView& view, const Bearings& bearings) {
  if (steps_ > 0 && bearings.coffer_just_reached)
    return halt(arrival_beside(*bearings.coffer_just_reached, view));
  const Grid<bool> finds = finds_in(view, bearings);
  const auto has_find = [&](Pos cell) { return finds[cell]; };
  const auto wanted = [&](Pos cell) { return has_find(cell) || borders_unknown(view, cell); };
  const auto way_by = [&](const Routes& routes) {
    // What has been seen is fetched before the hero wanders off from it.
    std::optional<Pos> goal = routes.nearest(has_find);
    // Things are picked up on arriving, so one underfoot takes a step away and back.
    if (!goal && has_find(view.hero.pos)) goal = routes.nearest([](Pos /*cell*/) { return true; });
    if (!goal) goal = routes.nearest(wanted);
    return goal ? routes.first_step_to(*goal) : std::nullopt;
  };
  // All that is free is explored first.
  if (view.heist && view.hero.gold > 0) {
    if (const auto way = way_by(Routes::stealthy(view, with_turnstiles(obstacles_, view))))
      return stride(*way);
  }
  if (const auto way = way_by(routes_in(view))) return stride(*way);
  if (auto bar = bar_to(wanted, view)) return halt(std::move(*bar));
  if (const auto shut = static_cast<int>(known_coffers(view).size()); shut > 0)
    return halt(
        fmt::format("Nothing is left to explore. Still shut: {}.", counted(shut, "coffer")));
  if (view.heist && view.heist->prize_at)
    return halt("Nothing is left to explore. The prize is still to be taken.");
  return halt(all_explored(view, bearings));
}

AutoMove::Step AutoMove::travel(const PlayerView& view) const {
  if (view.hero.pos == goal_) return halt(steps_ > 0 ? "You have arrived." : "You are there.");

  // What cannot be stood on is walked up to.
  const bool may_be_ground =
      view.heist && view.map.value_or(goal_, Terrain::Wall) == Terrain::Unknown;
  const bool can_stand = (may_be_ground || is_ground(view.map.value_or(goal_, Terrain::Unknown))) &&
                         !is_known_hazard(view, goal_) &&
                         std::ranges::count(obstacles_, goal_) == 0;
  const auto wanted = [&](Pos cell) { return distance(cell, goal_) <= (can_stand ? 0 : 1); };
  if (wanted(view.hero.pos)) return halt("You are as near as you can safely get.");
  const Routes routes = routes_in(view);
  const std::optional<Pos> end = routes.nearest(wanted);
  if (end && !is_long_way_round(routes.steps_to(*end), view, wanted))
    return stride(*routes.first_step_to(*end));
  if (auto bar = bar_to(wanted, view)) return halt(std::move(*bar));
  const bool could_phase = view.mode->features.phasing && view.map.contains(goal_) &&
                           steps_by_phasing(view)[goal_] != kUnreached;
  if (!could_phase) return halt("You know no way there.");
  if (thing_at(goal_, view.items) == nullptr)
    return halt("You know no way there, unless you phase.");

  const Pos wall_side = nearest_walkable_to(goal_, routes, view);
  if (wall_side != view.hero.pos) return stride(*routes.first_step_to(wall_side));
  return halt(fmt::format("You can walk no nearer. Phase to the {}.", bearing(wall_side, goal_)));
}

// They may pace, so the goal moves with them, and the last step is into them.
AutoMove::Step AutoMove::catch_up(const PlayerView& view) {
  const MonsterView* sought = nullptr;
  for (const MonsterView& monster : view.monsters) {
    const bool fits = monster.trades ? seeks_trader_ : monster.talks && monster.name == sought_;
    if (fits && (sought == nullptr || distance(monster.pos, goal_) < distance(sought->pos, goal_)))
      sought = &monster;
  }
  if (sought == nullptr) return travel(view);
  const Pos hero = view.hero.pos;
  goal_ = sought->pos;
  const std::optional<Dir> toward = dir_toward(hero, goal_);
  has_bumped_ = distance(hero, goal_) == 1 && !cuts_corner(view.map, hero, goal_) &&
                (view.mode->features.diagonals || !is_diagonal(*toward));
  if (has_bumped_) return stride(*toward);
  const std::optional<Dir> way =
      Routes::stealthy(view, exits_short_of(goal_, view)).first_step_to(goal_);
  return way ? stride(*way) : travel(view);
}

AutoMove::Step AutoMove::work(const PlayerView& view) {
  if (!is_worked_at(goal_, view)) return travel(view);  // It is not as remembered.
  const std::vector<Pos> path = path_into(goal_, view, routes_in(view));
  const auto is_beside = [&](Pos cell) { return distance(cell, goal_) == 1; };
  if (path.empty() || is_long_way_round(static_cast<int>(path.size()), view, is_beside))
    return travel(view);
  const Dir dir = *dir_toward(view.hero.pos, path.front());
  if (path.size() > 1) return stride(dir);
  const bool is_loud_work = view.heist &&
                            (is_coffer_at(goal_, view) || view.map[goal_] == Terrain::Gate) &&
                            !view.heist->steps[index_of(dir)].bump.empty();
  if (is_loud_work && steps_ > 0) return halt(arrival_beside(goal_, view));
  if (is_marked(view, view.hero.pos))
    return halt(fmt::format("Not while you are {}.", mark_on(view.hero.pos, view)));
  is_picking_ = view.heist && is_worked_to_the_end(view.map[goal_]) &&
                !view.heist->steps[index_of(dir)].bump.empty();
  has_bumped_ = !is_picking_;
  return stride(dir);
}

}  // namespace rl::ui
