#include <algorithm>

#include "bots/descent/arsenal.hpp"
#include "bots/descent/wayfinder.hpp"
#include "protocol/routes.hpp"

namespace rl {
namespace {

constexpr int kLongestAmbush = 5;
constexpr int kLongestStalk = 30;
constexpr int kFirstVeiledDepth = 1;

int clearance_of(const Situation& now, Pos cell) {
  int nearest = INT16_MAX;
  for (const Lair& lair : now.notes.lairs)
    nearest = std::min(nearest, distance_squared(lair.pos, cell));
  return nearest;
}

// Keeps out of the reach and the sight of something that is awake and too strong.
Choice give_way(const Situation& now) {
  Pos best = now.hero.pos;
  for (const Dir dir : kAllDirs) {
    const Pos cell = now.hero.pos + dir;
    const bool free = can_walk(now.view.map, now.hero.pos, dir) &&
                      monster_seen_at(now.view, cell) == nullptr &&
                      !is_known_hazard(now.view, cell);
    if (free && clearance_of(now, cell) > clearance_of(now, best)) best = cell;
  }
  return best != now.hero.pos ? Choice(step_to(now, best)) : std::nullopt;
}

Choice stalk(const Situation& now, const MonsterView& prey) {
  if (now.can_strike(prey.pos)) return step_to(now, prey.pos);
  const bool sitting = repute_of(prey.name).rooted || has(prey.conditions, Condition::Fleeing);
  if (sitting || !now.skills.stealth) {
    if (const Choice shot = prey.peaceful ? std::nullopt : shoot_at(now, prey)) return shot;
  }
  if (now.skills.stealth && !now.hero.veiled && prey.unaware) return ToggleVeil{};
  if (prey.mood == Mood::Resting || has(prey.conditions, Condition::Held)) {
    if (now.health() < 75 || now.turns_here() > kTurnsOfPatience) return std::nullopt;
    return set_out(now, find_way_to(now, {.most_cost = kLongestStalk}, prey.pos));
  }
  // Whoever takes the last step is seen first, so one that is awake is left to take it.
  const bool coming = prey.unaware && distance(prey.pos, now.hero.pos) <= 2;
  return coming && now.notes.turns_waited < kLongestAmbush ? Choice(Wait{}) : std::nullopt;
}

}  // namespace

Choice stalk_or_shun(const Situation& now) {
  for (const MonsterView& monster : now.view.monsters) {
    const bool bribed = monster.peaceful && has(monster.conditions, Condition::Fleeing);
    if (monster.stands_apart || bribed) continue;
    Choice choice;
    if (!is_near_lair(now, monster.pos, 0)) {
      if (!is_near_lair(now, monster.pos, 3) || now.can_strike(monster.pos))
        choice = stalk(now, monster);
    } else if (repute_of(monster.name).rooted) {
      choice = shoot_at(now, monster);
    } else if (now.skills.stealth && !now.hero.veiled) {
      choice = ToggleVeil{};
    } else if (monster.mood != Mood::Resting && !monster.peaceful &&
               distance(monster.pos, now.hero.pos) <= 2) {
      choice = give_way(now);
      if (!choice && now.can_strike(monster.pos)) choice = step_to(now, monster.pos);
    }
    if (choice) return choice;
  }
  return std::nullopt;
}

// The light makes exploring quicker, which matters when food is short.
Choice set_light(const Situation& now) {
  if (!now.skills.stealth) return std::nullopt;
  const bool uneasy = !now.is_safe() || !now.view.monsters.empty() || !now.notes.lairs.empty();
  const bool veil = uneasy || (now.view.depth >= kFirstVeiledDepth && now.meals() > 0);
  return veil != now.hero.veiled ? Choice(ToggleVeil{}) : std::nullopt;
}

}  // namespace rl
