#include <algorithm>

#include "bots/descent/arsenal.hpp"
#include "bots/descent/route_planner.hpp"

namespace rl {
namespace {

constexpr int kLongestStandOff = 20;
constexpr int kFarthestChokepoint = 8;
constexpr int kLongestChase = 60;

Command strike_at(const Situation& now, Pos cell) {
  return Move{dir_toward(now.hero.pos, cell).value_or(Dir::North)};
}

Choice charge_at(const Situation& now, Pos foe) {
  const auto is_beside = [&](Pos cell) {
    return distance(cell, foe) == 1 && !cuts_corner(now.view.map, cell, foe) &&
           is_ground(now.view.map[cell]);
  };
  return set_out(now, find_nearest(now, {.most_cost = kLongestChase}, is_beside));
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
  const bool proof = armour->rustproof || armour->kind == "armour.leather_armour";
  if (!only_rust || proof || armour->stuck || now.hunters.front().steps > 3) return std::nullopt;
  return Unequip{armour->slot};
}

Choice fall_back_to_chokepoint(const Situation& now) {
  const auto is_narrow = [&](Pos cell) {
    return is_ground(now.view.map[cell]) && openness(now.view, cell) <= 2;
  };
  const bool outnumbered = now.hunters.size() > 1 && now.risk > 0;
  if (!outnumbered || now.memory.has_amulet || is_narrow(now.hero.pos) || !now.can_move())
    return std::nullopt;
  return set_out(now, find_nearest(now, {.most_cost = kFarthestChokepoint}, is_narrow));
}

}  // namespace

Choice brawl(const Situation& now) {
  for (const MonsterView& monster : now.view.monsters) {
    if (monster.stands_apart) continue;
    if (now.can_strike(monster.pos)) return strike_at(now, monster.pos);
    // Chasing what runs or flits about would never end.
    const bool elusive = monster.peaceful || suffers(monster, Condition::Fleeing);
    if (elusive || now.is_bold()) continue;
    if (Choice charge = charge_at(now, monster.pos)) return charge;
  }
  return std::nullopt;
}

Choice fight_hunters(const Situation& now) {
  if (now.is_safe() || now.memory.hp_lost > 0) now.notes.stand_off = 0;
  if (now.hunters.empty()) return std::nullopt;
  if (now.could_veil() && now.risk > 0) return ToggleVeil{};
  Choice choice = dress_for_fight(now);
  if (!choice && !now.is_bold()) choice = fall_back_to_chokepoint(now);
  if (choice) return choice;
  for (const Foe& foe : now.hunters) {
    if (now.can_strike(foe.monster->pos)) return strike_at(now, foe.monster->pos);
  }
  const Foe& foe = now.hunters.front();
  if (now.is_bold()) return shoot_at(now, *foe.monster);
  const bool under_fire = foe.repute->shoots && foe.monster->noticed == Noticed::Hero;
  if (under_fire) choice = charge_at(now, foe.monster->pos);
  if (!choice) choice = shoot_at(now, *foe.monster);
  if (!choice && under_fire) return take_cover(now);
  // Letting it come gives the hero the first blow.
  if (!choice && ++now.notes.stand_off < kLongestStandOff) choice = Wait{};
  return choice;
}

// To a hero who can see, it is an archer out in the dark. To a blind one it has most likely
// followed a step behind, so the place to strike is the one just left.
Choice fight_unseen(const Situation& now) {
  if (now.notes.unseen_foe) return strike_at(now, *now.notes.unseen_foe);
  if (now.view.turn >= now.notes.unseen_until) return std::nullopt;
  if (now.could_veil()) return ToggleVeil{};
  const Pos behind = now.memory.last_pos;
  if (now.is(Condition::Blind))
    return now.can_strike(behind) ? Choice(strike_at(now, behind)) : std::nullopt;
  const bool exposed = now.hero.visibility > 1 && !now.is_bold() && !now.memory.has_amulet;
  return exposed ? take_cover(now) : std::nullopt;
}

}  // namespace rl
