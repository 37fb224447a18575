#include "ui/play/auto_move.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "protocol/routes.hpp"
#include "ui/play/fixtures.hpp"
#include "ui/play/names.hpp"
#include "ui/play/sneaking.hpp"
#include "ui/play/warnings.hpp"

namespace rl::ui {
namespace {

constexpr int kMostStepsPerCell = 4;
constexpr int kMostWaitsUnhealed = 100;
constexpr Condition kBarsToTravel[] = {Condition::Confused, Condition::Blind};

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

AutoMove::Step AutoMove::choose(const PlayerView& view, const Bearings& bearings) {
  if (kind_ == Kind::Explore) return explore(view, bearings);
  if (works_goal_) return work(view);
  if (kind_ == Kind::Travel) return sought_.empty() ? travel(view) : catch_up(view);
  return kind_ == Kind::Run ? run(view) : rest(view);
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
