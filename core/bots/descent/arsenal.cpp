#include "bots/descent/arsenal.hpp"

#include <algorithm>

#include "protocol/aim.hpp"

namespace rl {
namespace {

constexpr int kBoltReach = 6;
constexpr int kMagicMissileDamage = 7;
constexpr int kBeyondFire = 3;
constexpr int kBeyondGas = 5;

Choice aim_one_of(const Situation& now, Pos target, std::initializer_list<std::string_view> kinds) {
  const PackItemView* item = now.carried(kinds);
  if (item == nullptr || !now.has_clear_shot(target)) return std::nullopt;
  if (item->category == Category::Wand) return Zap{item->slot, target};
  return Throw{item->slot, target};
}

bool is_hobbled(const MonsterView& monster) {
  return vigour_of(monster.conditions) < 100 || suffers(monster, Condition::Asleep);
}

// Then even a weak wand, which cannot miss, does better than a blow.
bool is_hard_to_hurt(const Situation& now, const MonsterView& monster) {
  const Prospect& blow = monster.heros_attack;
  return blow.chance * (blow.least + blow.most) / 2 * vigour_of(now.hero.conditions) <
         kMagicMissileDamage * 100 * 100;
}

Choice hobble(const Situation& now, Pos target) {
  const int gap = distance(now.hero.pos, target);
  Choice choice =
      aim_one_of(now, target, {"wand.slowness", "potion.hallucination", "potion.blindness"});
  if (!choice && gap >= kBeyondGas)
    choice = aim_one_of(now, target, {"potion.confusion", "potion.slumber"});
  if (!choice && gap >= kBeyondFire) choice = aim_one_of(now, target, {"potion.fire"});
  if (!choice && gap > 1 && !now.is(Condition::ConfusingTouch))
    choice = use_one_of(now, {"scroll.confusing_touch"});
  return choice;
}

}  // namespace

Choice use_one_of(const Situation& now, std::initializer_list<std::string_view> kinds) {
  const PackItemView* item = now.skills.consumables ? now.carried(kinds) : nullptr;
  return item != nullptr ? Choice(Use{item->slot}) : std::nullopt;
}

Choice banish(const Situation& now, const MonsterView& monster) {
  if (!now.skills.consumables) return std::nullopt;
  return aim_one_of(now, monster.pos, {"wand.banishment", "wand.polymorph"});
}

Choice shoot_at(const Situation& now, const MonsterView& target) {
  if (!now.skills.missiles) return std::nullopt;
  Choice choice = aim_one_of(now, target.pos, {"weapon.shuriken"});
  if (!choice && now.carried({"weapon.short_bow"}) != nullptr)
    choice = aim_one_of(now, target.pos, {"weapon.arrow"});
  return choice ? choice : aim_one_of(now, target.pos, {"weapon.dagger"});
}

Choice use_trump_on(const Situation& now, const Foe& foe) {
  if (!now.skills.consumables) return std::nullopt;
  const MonsterView& monster = *foe.monster;
  const int gap = distance(now.hero.pos, monster.pos);
  Choice choice = is_hobbled(monster) ? std::nullopt : hobble(now, monster.pos);
  // A bolt that meets a wall comes back.
  const bool rebounds =
      flight_path(now.view.map, now.hero.pos, monster.pos, kBoltReach).size() < kBoltReach / 2;
  if (!choice && gap <= kBoltReach && !rebounds && (gap > 1 || is_hard_to_hurt(now, monster)))
    choice = aim_one_of(now, monster.pos, {"wand.lightning", "wand.cold", "wand.fire"});
  if (!choice && gap <= 2 && !now.is(Condition::Hasted) && !is_hobbled(monster))
    choice = use_one_of(now, {"potion.haste"});
  if (!choice && gap <= 2 && now.risk >= 50 && !is_hobbled(monster)) choice = banish(now, monster);
  if (!choice && (gap > 1 || is_hard_to_hurt(now, monster)))
    choice = aim_one_of(now, monster.pos, {"wand.magic_missile"});
  return choice;
}

Choice drink_healing(const Situation& now) {
  if (now.health() > 60) return std::nullopt;
  if (now.hero.max_hp - now.hero.hp > 35)
    return use_one_of(now, {"potion.extra_healing", "potion.healing"});
  return use_one_of(now, {"potion.healing", "potion.extra_healing"});
}

Choice use_escape(const Situation& now) {
  if (!now.skills.consumables) return std::nullopt;
  Choice choice =
      now.hunters.size() == 1 ? banish(now, *now.hunters.front().monster) : std::nullopt;
  if (!choice && !now.hunters.empty() && now.hunters.front().steps <= 2)
    choice = use_one_of(now, {"scroll.hold_monster"});
  const PackItemView* ward = now.carried({"scroll.scare_monster"});
  if (!choice && ward != nullptr && !is_under_fire(now) && !now.memory.has_amulet)
    choice = Drop{ward->slot};
  return choice ? choice : use_one_of(now, {"scroll.teleportation"});
}

Choice gamble(const Situation& now, const Foe& foe) {
  if (!now.skills.consumables) return std::nullopt;
  for (const PackItemView& item : now.view.pack) {
    if (item.kind_known) continue;
    if (item.category == Category::Wand) return Zap{item.slot, foe.monster->pos};
    const bool legible = item.category == Category::Scroll && !now.is(Condition::Blind);
    if (item.category == Category::Potion || legible) return Use{item.slot};
  }
  return std::nullopt;
}

}  // namespace rl
