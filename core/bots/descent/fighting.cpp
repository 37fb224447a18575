#include "bots/descent/arsenal.hpp"
#include "bots/descent/wayfinder.hpp"

namespace rl {
namespace {

constexpr int kLongestStandOff = 8;
constexpr int kFarthestChokepoint = 6;
constexpr int kLongestChase = 30;

Command strike_at(const Situation& now, Pos cell) {
  return Move{dir_toward(now.hero.pos, cell).value_or(Dir::North)};
}

Choice charge_at(const Situation& now, Pos cell) {
  return set_out(now, find_way(now, {.most_cost = 2 * kLongestChase}, [&](Pos at, int /*steps*/) {
                   const bool beside =
                       distance(at, cell) == 1 && !cuts_corner(now.view.map, at, cell);
                   return beside && is_ground(now.view.map[at]) ? std::optional(0) : std::nullopt;
                 }));
}

// Armour comes off for a monster that can only rust it, and goes back on for anything else.
Choice dress_for_fight(const Situation& now) {
  const bool only_rust = std::all_of(now.hunters.begin(), now.hunters.end(),
                                     [](const Foe& foe) { return foe.repute->rusts; });
  const PackItemView* armour = now.in_use(Category::Armour);
  if (armour == nullptr) {
    for (const PackItemView& item : now.view.pack) {
      if (item.category == Category::Armour && !only_rust) return Equip{item.slot};
    }
    return std::nullopt;
  }
  const bool proof = mentions(armour->name, "rustproof") || armour->kind == "armour.leather_armour";
  if (!only_rust || proof || armour->stuck || now.hunters.front().steps > 3) return std::nullopt;
  return Unequip{armour->slot};
}

Choice fall_back_to_chokepoint(const Situation& now) {
  if (now.hunters.size() < 2 || now.risk == 0 || openness(now.view, now.hero.pos) <= 2 ||
      now.is(Condition::Gripped) || now.is(Condition::Confused) || now.is(Condition::Trapped))
    return std::nullopt;
  return set_out(
      now, find_way(now, {.most_cost = kFarthestChokepoint + 2}, [&](Pos cell, int /*steps*/) {
        const bool narrow = is_ground(now.view.map[cell]) && openness(now.view, cell) <= 2;
        return narrow ? std::optional(0) : std::nullopt;
      }));
}

}  // namespace

Choice brawl(const Situation& now) {
  for (const MonsterView& monster : now.view.monsters) {
    if (monster.stands_apart) continue;
    if (now.can_strike(monster.pos)) return strike_at(now, monster.pos);
    // Chasing what runs or flits about would never end.
    const bool elusive = monster.peaceful || has(monster.conditions, Condition::Fleeing);
    if (elusive || now.turns_here() > kTurnsOfPatience) continue;
    if (const Choice charge = charge_at(now, monster.pos)) return charge;
  }
  return std::nullopt;
}

Choice fight_hunters(const Situation& now) {
  if (now.hunters.empty()) return std::nullopt;
  if (now.skills.stealth && !now.hero.veiled && now.risk > 0) return ToggleVeil{};
  Choice choice = dress_for_fight(now);
  if (!choice) choice = fall_back_to_chokepoint(now);
  if (choice) return choice;
  for (const Foe& foe : now.hunters) {
    if (now.can_strike(foe.monster->pos)) return strike_at(now, foe.monster->pos);
  }
  const Foe& foe = now.hunters.front();
  const bool under_fire = foe.repute->shoots && foe.monster->noticed == Noticed::Hero;
  if (under_fire) choice = charge_at(now, foe.monster->pos);
  if (!choice) choice = shoot_at(now, *foe.monster);
  // Letting it come gives the hero the first blow.
  if (!choice && now.notes.turns_waited < kLongestStandOff) choice = Wait{};
  return choice;
}

// What hunts the hero follows a step behind, so the place to strike is the one just left.
Choice fight_unseen(const Situation& now) {
  if (now.notes.unseen_foe) return strike_at(now, *now.notes.unseen_foe);
  if (now.view.turn >= now.notes.unseen_until) return std::nullopt;
  if (now.skills.stealth && !now.hero.veiled) return ToggleVeil{};
  if (now.can_strike(now.recall.last_pos)) return strike_at(now, now.recall.last_pos);
  return std::nullopt;
}

}  // namespace rl
