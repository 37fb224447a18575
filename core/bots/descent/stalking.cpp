#include <algorithm>

#include "bots/descent/arsenal.hpp"
#include "bots/descent/route_planner.hpp"
#include "protocol/routes.hpp"

namespace rl {
namespace {

constexpr int kLongestAmbush = 5;
constexpr int kLongestStalk = 30;
constexpr int kHealthForHunting = 75;
constexpr int kSeenLitFrom = 12;
constexpr int kFirstVeiledDepth = 6;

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
                      thing_at(cell, now.view.monsters) == nullptr &&
                      !is_known_hazard(now.view, cell);
    if (free && clearance_of(now, cell) > clearance_of(now, best)) best = cell;
  }
  return best != now.hero.pos ? Choice(step_to(now, best)) : std::nullopt;
}

// One that would see the hero coming is better shot while it is still unaware, unless it is too
// feeble to be worth an arrow.
bool is_worth_a_shot(const Situation& now, const MonsterView& prey) {
  if (prey.peaceful) return false;
  if (repute_of(prey.kind).rooted || suffers(prey, Condition::Fleeing) || !now.hero.veiled)
    return true;
  const bool watchful = prey.mood != Mood::Resting || now.view.sight[prey.pos].light.band > 0;
  return watchful && distance(prey.pos, now.hero.pos) > 2 && prey.hp > prey.heros_attack.least / 3;
}

Choice shun(const Situation& now, const MonsterView& monster) {
  if (repute_of(monster.kind).rooted) return shoot_at(now, monster);
  if (now.could_veil()) return ToggleVeil{};
  const bool prowling = monster.mood != Mood::Resting && !monster.peaceful;
  if (!prowling || distance(monster.pos, now.hero.pos) > 2) return std::nullopt;
  Choice choice = give_way(now);
  if (!choice && now.can_strike(monster.pos)) choice = step_to(now, monster.pos);
  return choice;
}

Choice stalk(const Situation& now, const MonsterView& prey) {
  if (now.can_strike(prey.pos)) return step_to(now, prey.pos);
  if (!now.skills.stealth && prey.unaware) return std::nullopt;
  if (is_worth_a_shot(now, prey)) {
    if (Choice shot = shoot_at(now, prey)) return shot;
  }
  if (now.could_veil() && prey.unaware && !prey.peaceful) return ToggleVeil{};
  if (prey.mood == Mood::Resting || suffers(prey, Condition::Held)) {
    if (now.health() < kHealthForHunting || now.is_bold()) return std::nullopt;
    return set_out(now, find_way_to(now, {.most_cost = kLongestStalk}, prey.pos));
  }
  // Whoever takes the last step is seen first, so one that is awake is left to take it.
  const bool coming = prey.unaware && distance(prey.pos, now.hero.pos) <= 2;
  return coming && now.notes.turns_waited < kLongestAmbush ? Choice(Wait{}) : std::nullopt;
}

}  // namespace

Choice stalk_or_shun(const Situation& now) {
  if (now.memory.has_amulet) return std::nullopt;
  for (const MonsterView& monster : now.view.monsters) {
    const bool bribed = monster.peaceful && suffers(monster, Condition::Fleeing);
    if (monster.stands_apart || bribed) continue;
    Choice choice;
    if (is_near_lair(now, monster.pos, 0)) {
      choice = shun(now, monster);
    } else if (!is_near_lair(now, monster.pos, 3) || now.can_strike(monster.pos)) {
      choice = stalk(now, monster);
    }
    if (choice) return choice;
  }
  return std::nullopt;
}

// The light makes exploring quicker, which matters when food is short.
Choice set_light(const Situation& now) {
  if (!now.skills.stealth) return std::nullopt;
  const bool uneasy = !now.is_safe() || now.view.turn < now.notes.wary_until ||
                      is_near_lair(now, now.hero.pos, kSeenLitFrom) || now.notes.resting;
  const bool veil = uneasy || (now.view.depth >= kFirstVeiledDepth && now.meals() > 0);
  return veil != now.hero.veiled ? Choice(ToggleVeil{}) : std::nullopt;
}

}  // namespace rl
