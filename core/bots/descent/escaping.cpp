#include <algorithm>

#include "base/flood.hpp"
#include "bots/descent/arsenal.hpp"
#include "bots/descent/route_planner.hpp"

namespace rl {
namespace {

// Chances in 100 of dying in the present fight.
constexpr int kRiskWorthEscaping = 10;
constexpr int kRiskWorthItems = 20;
constexpr int kRiskWorthFlight = 35;
constexpr int kRiskWorthGambling = 70;

constexpr int kCriticalHealth = 25;
constexpr int kHealthForLastStand = 50;
constexpr int kSafeLead = 7;
constexpr int kLongestFlight = 85;
constexpr int kLongestBlindFlight = 20;
constexpr int kMostRockInFlight = 4;
constexpr int kLeavingEarlyCost = 15;
constexpr int kLeapingCost = 25;

// The next round of blows could be the last.
bool is_in_peril(const Situation& now) {
  int blows = 0;
  for (const Foe& foe : now.hunters) {
    if (foe.steps <= 2 || foe.repute->shoots) blows += heavy_round(foe);
  }
  return blows >= now.hero.hp && now.risk > 0;
}

Distances steps_from_hunters(const Situation& now) {
  std::vector<Pos> starts;
  for (const Foe& foe : now.hunters) starts.push_back(foe.monster->pos);
  return flood(now.view.map.size(), starts, [&](Pos from, Dir dir) {
    // What has not been seen may well be open.
    const Terrain ahead = now.view.map[from + dir];
    return (ahead == Terrain::Unknown && !is_diagonal(dir)) || can_fly(now.view.map, from, dir);
  });
}

// Stepping back from a foe costs nothing while there is room, since it can follow or strike but not
// both. But only stairs, a chasm or a wall between will shake it off.
struct Chase {
  Distances theirs;
  bool through_walls = false;
  bool desperate = false;  // Then anywhere will do that puts off the next blow.

  std::optional<int> appeal_of(const Situation& now, Pos cell, int steps) const {
    if (cell == now.notes.stairs) return is_in_a_hurry(now) ? 0 : kLeavingEarlyCost;
    const bool can_fall = !now.memory.has_amulet && now.view.depth < kLastDepth;
    if (kind_of(now.view.map[cell]).bottomless && can_fall) return kLeapingCost;
    if (!now.is_free(cell) || is_near_lair(now, cell, 2)) return std::nullopt;
    if (theirs[cell] - steps >= kSafeLead && !through_walls) return 0;
    if (desperate && theirs[cell] > steps)
      return kLongestFlight - 2 * std::min(steps, kLongestBlindFlight);
    return std::nullopt;
  }
};

Choice flee(const Situation& now, bool desperate) {
  if (now.hero.pos == now.notes.stairs && !now.is(Condition::Levitating) &&
      !now.is(Condition::Gripped))
    return now.memory.has_amulet ? Command(Ascend{}) : Descend{};
  if (!now.can_move()) return std::nullopt;
  const auto phases = [](const Foe& foe) { return foe.repute->phases; };
  const Chase chase{steps_from_hunters(now),
                    std::any_of(now.hunters.begin(), now.hunters.end(), phases), desperate};
  Terms terms{.most_cost = desperate ? 2 * kLongestFlight : kLongestFlight};
  if (!chase.through_walls && !desperate)
    terms.rock = std::min(kMostRockInFlight, rock_affordable(now, 1 + now.hero.max_hp / 10));
  const std::optional<Way> way =
      find_way(now, terms, [&](Pos cell, int steps) { return chase.appeal_of(now, cell, steps); });
  if (!way) return std::nullopt;
  // It is no escape if it begins with a free blow for them.
  const Pos first = way->back();
  if (chase.theirs[first] <= 1 && !kind_of(now.view.map[first]).solid) return std::nullopt;
  return set_out(now, way);
}

// No hunter is in sight, but the danger has not passed.
Choice patch_up(const Situation& now) {
  const bool hit_from_nowhere = now.view.turn < now.notes.unseen_until && now.memory.hp_lost > 0;
  const bool threatened = hit_from_nowhere || now.is(Condition::Burning) || !now.is_safe();
  if (!threatened || now.health() > kCriticalHealth) return std::nullopt;
  Choice choice = drink_healing(now);
  if (!choice && hit_from_nowhere) choice = use_escape(now);
  return choice;
}

}  // namespace

// The cheapest remedy first.
Choice save_own_life(const Situation& now) {
  if (now.hunters.empty()) return patch_up(now);
  // Foes that cannot follow will only be waiting again when it comes back.
  const bool must_fight = now.notes.at_a_standstill && now.health() > kHealthForLastStand;
  if (must_fight || !is_in_peril(now)) return std::nullopt;
  const bool can_run = !now.memory.has_amulet && !is_under_fire(now);
  Choice choice = can_run || now.hero.pos == now.notes.stairs ? flee(now, false) : std::nullopt;
  const int potion = 3 * now.hero.level + 8;  // About what one heals.
  if (!choice && risk_of_fight(now.hero, now.hunters, 2, potion) < kRiskWorthFlight)
    choice = drink_healing(now);
  if (choice || now.risk <= kRiskWorthEscaping) return choice;

  choice = use_escape(now);
  if (!choice) choice = flee(now, true);
  if (!choice) choice = drink_healing(now);
  if (!choice && now.risk >= kRiskWorthFlight) choice = use_trump_on(now, now.hunters.front());
  if (!choice && now.risk > kRiskWorthGambling) choice = gamble(now, now.hunters.front());
  return choice;
}

Choice even_the_odds(const Situation& now) {
  if (now.risk < kRiskWorthItems) return std::nullopt;
  if (now.could_veil()) return ToggleVeil{};
  const Foe& foe = now.hunters.front();
  const bool can_run = !foe.repute->shoots && !now.is_bold() && !now.memory.has_amulet;
  Choice choice = can_run && now.risk >= kRiskWorthFlight ? flee(now, false) : std::nullopt;
  if (!choice) choice = use_trump_on(now, foe);
  return choice;
}

}  // namespace rl
