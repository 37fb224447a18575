#include <algorithm>

#include "base/flood.hpp"
#include "bots/descent/arsenal.hpp"
#include "bots/descent/wayfinder.hpp"
#include "protocol/routes.hpp"

namespace rl {
namespace {

constexpr int kMostIdleCommands = 20;
constexpr int kRiskWorthItems = 20;
constexpr int kRiskWorthFlight = 35;
constexpr int kSafeLead = 7;
constexpr int kLongestFlight = 70;
constexpr int kLeastBribePerDepth = 10;

bool is_free(const Situation& now, Pos cell) {
  return is_ground(now.view.map[cell]) && monster_seen_at(now.view, cell) == nullptr &&
         cell != now.notes.unseen_foe;
}

bool can_move(const Situation& now) {
  return !now.is(Condition::Gripped) && !now.is(Condition::Trapped) && !now.is(Condition::Confused);
}

// The next round of blows could be the last.
bool is_in_peril(const Situation& now) {
  int blows = 0;
  for (const Foe& foe : now.hunters) {
    if (foe.steps <= 2 || foe.repute->shoots) blows += heavy_round(foe);
  }
  return blows >= now.hero.hp && now.risk > 0;
}

// A greedy monster that is winning names its price before it strikes again.
bool expects_offer(const Situation& now) {
  const bool tempting = now.hero.gold / 2 >= kLeastBribePerDepth * now.view.depth;
  return now.skills.bribes && tempting && now.hunters.size() == 1 &&
         now.hunters.front().repute->greedy && now.risk >= 55 && now.health() > 35;
}

Distances steps_from_hunters(const Situation& now) {
  std::vector<Pos> starts;
  for (const Foe& foe : now.hunters) starts.push_back(foe.monster->pos);
  return flood(now.view.map.size(), starts,
               [&](Pos from, Dir dir) { return can_fly(now.view.map, from, dir); });
}

// Stepping back from a foe costs nothing while there is room, since it can follow or strike but not
// both. But only stairs, a chasm or a wall between will shake it off.
Choice flee(const Situation& now, bool desperate) {
  if (now.hero.pos == now.notes.stairs && !now.is(Condition::Levitating) &&
      !now.is(Condition::Gripped))
    return now.recall.has_amulet ? Command(Ascend{}) : Descend{};
  if (!can_move(now)) return std::nullopt;
  const Distances theirs = steps_from_hunters(now);
  const bool haunted = std::any_of(now.hunters.begin(), now.hunters.end(),
                                   [](const Foe& foe) { return foe.repute->phases; });
  const bool can_fall = !now.recall.has_amulet && now.view.depth < kLastDepth;
  const auto refuge = [&](Pos cell, int steps) -> std::optional<int> {
    if (cell == now.notes.stairs) return is_in_a_hurry(now) ? 0 : 15;
    if (kind_of(now.view.map[cell]).bottomless) return can_fall ? std::optional(25) : std::nullopt;
    if (!is_free(now, cell) || is_near_lair(now, cell, 2)) return std::nullopt;
    if (theirs[cell] - steps >= kSafeLead && !haunted) return 0;
    if (desperate && theirs[cell] > steps) return kLongestFlight - 2 * std::min(steps, 20) + 15;
    return std::nullopt;
  };
  const int rock = haunted ? 0 : std::min(4, rock_affordable(now, 1 + now.hero.max_hp / 10));
  const Terms terms{.rock = rock, .most_cost = desperate ? 2 * kLongestFlight : kLongestFlight};
  const std::optional<Way> way = find_way(now, terms, refuge);
  if (!way) return std::nullopt;
  // It is no escape if it begins with a free blow for them.
  const Pos first = way->cells.back();
  if (theirs[first] <= 1 && !kind_of(now.view.map[first]).solid) return std::nullopt;
  return set_out(now, way);
}

}  // namespace

Choice cross_rock(const Situation& now) {
  std::vector<Pos>& course = now.notes.course;
  if (!course.empty() && course.back() == now.hero.pos) course.pop_back();
  if (!now.is_in_rock()) return std::nullopt;
  if (now.skills.stealth && !now.hero.veiled) return ToggleVeil{};
  const bool on_course = !course.empty() && distance(course.back(), now.hero.pos) == 1 &&
                         monster_seen_at(now.view, course.back()) == nullptr &&
                         now.recall.idle_commands < 2;
  if (on_course) return step_to(now, course.back());
  const std::optional<Pos> blocked = course.empty() ? std::nullopt : std::optional(course.back());
  return set_out(now, find_way(now, {.rock = 10}, [&](Pos cell, int /*steps*/) {
                   return is_free(now, cell) && cell != blocked ? std::optional(0) : std::nullopt;
                 }));
}

// Something that it cannot see or does not understand is refusing its commands.
Choice get_unstuck(const Situation& now) {
  if (now.recall.idle_commands < kMostIdleCommands) return std::nullopt;
  const Dir dir = now.recall.whim.pick(kAllDirs);
  return can_walk(now.view.map, now.hero.pos, dir) ? Command(Move{dir}) : Wait{};
}

Choice leave_cloud(const Situation& now) {
  const auto is_near = [&](Pos cell, int range) {
    return std::any_of(now.view.clouds.begin(), now.view.clouds.end(),
                       [&](const CloudView& puff) { return distance(puff.pos, cell) <= range; });
  };
  if (!is_near(now.hero.pos, now.hunters.empty() ? 1 : 0)) return std::nullopt;
  const std::optional<Way> way = find_way(now, {}, [&](Pos cell, int /*steps*/) {
    return is_free(now, cell) && !is_near(cell, 1) ? std::optional(0) : std::nullopt;
  });
  if (way && !is_near(now.hero.pos, 0) && is_near(way->cells.back(), 0)) return Wait{};
  return set_out(now, way);
}

Choice save_own_life(const Situation& now) {
  const bool haunted = now.view.turn < now.notes.unseen_until && now.recall.hp_lost > 0;
  if (haunted && now.hero.hp <= std::min(18, now.hero.max_hp / 2)) {
    const Choice healing = drink_healing(now);
    return healing ? healing : use_escape(now);
  }
  if (!is_in_peril(now) || expects_offer(now)) return std::nullopt;
  const Foe& foe = now.hunters.front();
  const bool outranged = std::any_of(now.hunters.begin(), now.hunters.end(),
                                     [](const Foe& one) { return one.repute->shoots; });
  Choice choice = outranged && now.hero.pos != now.notes.stairs ? std::nullopt : flee(now, false);
  const int risk_if_healed = risk_of_fight(now.hero.hp + 3 * now.hero.level + 8, now.hunters, 2);
  if (!choice && now.risk > 6 && risk_if_healed < kRiskWorthFlight) choice = drink_healing(now);
  if (!choice && now.risk > 10) choice = use_escape(now);
  if (!choice && now.risk > 10) choice = flee(now, true);
  if (!choice && now.risk > 10) choice = drink_healing(now);
  if (!choice && now.risk > 30) choice = use_trump_on(now, foe);
  if (!choice && now.risk > 70) choice = gamble(now, foe);
  return choice;
}

Choice even_the_odds(const Situation& now) {
  if (now.risk < kRiskWorthItems || now.recall.has_amulet) return std::nullopt;
  if (now.skills.stealth && !now.hero.veiled) return ToggleVeil{};
  if (expects_offer(now)) return std::nullopt;
  const Foe& foe = now.hunters.front();
  Choice choice =
      now.risk >= kRiskWorthFlight && !foe.repute->shoots ? flee(now, false) : std::nullopt;
  return choice ? choice : use_trump_on(now, foe);
}

// With the Amulet there is nothing to gain by fighting, and more are always coming.
Choice run_with_amulet(const Situation& now) {
  if (!now.recall.has_amulet || !now.notes.stairs || !can_move(now)) return std::nullopt;
  if (now.hero.pos == now.notes.stairs) return Ascend{};
  const int rock = std::min(3, rock_affordable(now, now.hero.max_hp / 2));
  std::optional<Way> way = find_way_to(now, {.by_guesswork = true}, *now.notes.stairs);
  if (way && !now.hunters.empty() && rock > 0 && is_near_hunter(now, way->cells.back())) {
    const std::optional<Way> round = find_way_to(now, {.rock = rock}, *now.notes.stairs);
    if (round) way = round;
  }
  if (!way) return std::nullopt;
  if (!is_near_hunter(now, way->cells.back())) return set_out(now, way);
  const Choice trump =
      now.risk >= kRiskWorthItems ? use_trump_on(now, now.hunters.front()) : std::nullopt;
  return trump || monster_seen_at(now.view, way->cells.back()) != nullptr ||
                 now.risk < kRiskWorthFlight
             ? trump
             : set_out(now, way);
}

}  // namespace rl
