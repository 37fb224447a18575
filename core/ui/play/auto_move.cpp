#include "ui/play/auto_move.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "protocol/routes.hpp"
#include "ui/play/coffers.hpp"
#include "ui/play/fixtures.hpp"
#include "ui/play/impasse.hpp"
#include "ui/play/names.hpp"
#include "ui/play/sneaking.hpp"
#include "ui/play/warnings.hpp"

namespace rl::ui {
namespace {

constexpr int kMostStepsPerCell = 4;
constexpr int kMostWaitsUnhealed = 100;
constexpr Condition kBarsToTravel[] = {Condition::Confused, Condition::Blind};

AutoMove::Step halt(std::string reason) { return {.why_not = std::move(reason)}; }
AutoMove::Step stride(Dir dir) { return {.command = Move{dir}}; }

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

// The marks, and the prize unless it is the goal: to take it is the player's choice.
std::vector<Pos> shunned_by_a_thief(const PlayerView& view, std::optional<Pos> goal) {
  if (!view.heist) return {};
  const HeistView& heist = *view.heist;
  std::vector<Pos> cells = heist.watched;
  cells.insert(cells.end(), heist.threatened.begin(), heist.threatened.end());
  if (heist.prize_at) cells.push_back(*heist.prize_at);
  if (goal) std::erase(cells, *goal);  // A mark on it may have gone by the time the hero is there.
  return cells;
}

bool is_worked_to_the_end(Terrain terrain) {
  return terrain == Terrain::LockedDoor || terrain == Terrain::Bell;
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

// A step that only the player may choose to take.
std::optional<std::string> price_of_step(const Command& command, const PlayerView& view) {
  const auto* move = std::get_if<Move>(&command);
  if (!view.heist || move == nullptr) return std::nullopt;
  const Pos to = view.hero.pos + move->dir;
  if (const int toll = view.heist->steps[index_of(move->dir)].toll; toll > 0) {
    return fmt::format("The turnstile takes {} gold. Step {} to pay it.", toll,
                       bearing(view.hero.pos, to));
  }
  // There is no veiling the First Flame, so its bearer may as well go on.
  if (view.map[to] == Terrain::Wax && !view.hero.veiled && !view.heist->has_flame)
    return "Veil your rush first, or the wax will catch fire behind you.";
  return std::nullopt;
}

std::vector<Pos> with_turnstiles(std::vector<Pos> cells, const PlayerView& view) {
  for (const Pos cell : view.map.bounds()) {
    if (view.map[cell] == Terrain::Turnstile) cells.push_back(cell);
  }
  return cells;
}

}  // namespace

AutoMove AutoMove::to(Pos goal) {
  AutoMove auto_move(Kind::Travel);
  auto_move.goal_ = goal;
  return auto_move;
}

AutoMove AutoMove::to_meet(const MonsterView& last_seen) {
  AutoMove auto_move = to(last_seen.pos);
  auto_move.sought_ = last_seen.name;
  auto_move.seeks_trader_ = last_seen.trades;
  return auto_move;
}

AutoMove AutoMove::to_work(Pos fixture) {
  AutoMove auto_move = to(fixture);
  auto_move.works_goal_ = true;
  return auto_move;
}

AutoMove AutoMove::running(Dir heading) {
  AutoMove auto_move(Kind::Run);
  auto_move.heading_ = heading;
  return auto_move;
}

std::string_view AutoMove::activity() const {
  constexpr std::string_view kActivities[] = {"Exploring", "Travelling", "Running", "Resting"};
  return kActivities[static_cast<std::size_t>(kind_)];
}

AutoMove::Step AutoMove::next(const PlayerView& view, const Bearings& bearings) {
  if (has_bumped_ || (is_picking_ && !is_worked_to_the_end(view.map[goal_]))) return halt("");
  if (steps_ > 0 && bearings.has_just_met_trader) return halt("");  // The log tells of him.
  if (auto reason = reason_to_stop(view, bearings)) return halt(std::move(*reason));
  note_obstacles(view, bearings);
  Step step = choose(view, bearings);
  if (!step.command) return step;
  if (auto warning = warning_about(*step.command, view)) return halt(std::move(*warning));
  if (auto price = price_of_step(*step.command, view)) return halt(std::move(*price));
  ++steps_;
  last_cell_ = view.hero.pos;
  last_hp_ = view.hero.hp;
  watch_ = InterruptWatch(view, bearings);
  return step;
}

std::optional<std::string> AutoMove::reason_to_stop(const PlayerView& view,
                                                    const Bearings& bearings) const {
  if (steps_ > 0) {
    if (auto news = watch_.news_in(view, bearings)) return news;
    if (kind_ != Kind::Rest && !is_picking_ && view.hero.pos == last_cell_)
      return "Something holds you back.";
  }
  if (const MonsterView* hunter = hunter_in_sight(view))
    return fmt::format("Not with {} hunting you.", indefinite_name(*hunter));
  if (is_inside_rock(view)) return "Not while you are inside rock.";
  if (view.hero.hunger == Hunger::Starving) return "Not while you are starving. Eat something.";
  if (view.hero.has(Condition::Burning)) return "Not while you are burning.";
  if (kind_ == Kind::Rest) return std::nullopt;
  for (const Condition condition : kBarsToTravel) {
    if (view.hero.has(condition)) return fmt::format("Not while you are {}.", id_of(condition));
  }
  if (steps_ >= kMostStepsPerCell * view.map.width() * view.map.height())
    return "You are getting nowhere.";
  return std::nullopt;
}

void AutoMove::note_obstacles(const PlayerView& view, const Bearings& bearings) {
  const auto avoid = [&](Pos cell) {
    if (std::ranges::count(obstacles_, cell) == 0) obstacles_.push_back(cell);
  };
  for (const Pos cell : bearings.sleepers) avoid(cell);
  for (const CloudView& puff : view.clouds) {
    if (!is_harmless(puff.cloud)) avoid(puff.pos);
  }
  for (const Pos cell :
       shunned_by_a_thief(view, kind_ == Kind::Travel ? std::optional(goal_) : std::nullopt))
    avoid(cell);
  for (const MonsterView& monster : view.monsters) {
    if (distance(monster.pos, view.hero.pos) == 1) avoid(monster.pos);
  }
  for (const Pos cell : known_fixtures(view)) {
    const bool was_open = std::ranges::count(open_gates_, cell) > 0;
    if (view.map[cell] == Terrain::OpenGate && !was_open) open_gates_.push_back(cell);
    if (view.map[cell] == Terrain::Gate && was_open) avoid(cell);
  }

  // On a drawn level, a step onto the stairs may end the game.
  if (!view.is_level_file() && !view.chapter) return;
  for (const Pos cell : known_stairs(view)) {
    if (kind_ != Kind::Travel || cell != goal_) avoid(cell);
  }
}

Routes AutoMove::routes_in(const PlayerView& view) const {
  return view.heist ? Routes::stealthy(view, obstacles_)
                    : Routes(without_passers_by(view), obstacles_);
}

std::optional<std::string> AutoMove::bar_to(const std::function<bool(Pos)>& wanted,
                                            const PlayerView& view) const {
  return view.heist ? what_bars_a_thief(view, obstacles_, wanted) : what_bars_the_way(view, wanted);
}

AutoMove::Step AutoMove::choose(const PlayerView& view, const Bearings& bearings) {
  if (kind_ == Kind::Explore) return explore(view, bearings);
  if (works_goal_) return work(view);
  if (kind_ == Kind::Travel) return sought_.empty() ? travel(view) : catch_up(view);
  return kind_ == Kind::Run ? run(view) : rest(view);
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

AutoMove::Step AutoMove::rest(const PlayerView& view) {
  if (view.heist) {
    if (view.heist->turns_to_chime == 0) return halt("Nobody can hear you now.");
    if (is_marked(view, view.hero.pos)) return halt("You cannot wait here unnoticed.");
    return {.command = Wait{}};
  }
  if (view.hero.hp >= view.hero.max_hp)
    return halt(steps_ > 0 ? "You are healed." : "You need no rest.");
  if (const CloudView* puff = thing_at(view.hero.pos, view.clouds))
    return halt(fmt::format("There is no rest in {}.", kind_of(puff->cloud).name));
  waits_unhealed_ = view.hero.hp > last_hp_ ? 0 : waits_unhealed_ + 1;
  if (waits_unhealed_ >= kMostWaitsUnhealed) return halt("Rest is doing you no good.");
  return {.command = Wait{}};
}

}  // namespace rl::ui
