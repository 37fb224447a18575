#include "bots/descent/habits.hpp"
#include "bots/descent/route_planner.hpp"

namespace rl {
namespace {

constexpr int kRestBelow = 75;
constexpr int kRestedAt = 95;
constexpr int kRestedWhenHungry = 50;

bool is_addled(const Situation& now) {
  return now.is(Condition::Blind) || now.is(Condition::Confused) ||
         now.is(Condition::Hallucinating);
}

bool needs_rest(const Situation& now) {
  const bool famished = now.hero.hunger != Hunger::Fed && now.meals() == 0;
  if (famished) return now.health() < kRestedWhenHungry && now.hero.hunger == Hunger::Hungry;
  if (now.is_bold()) return now.health() < kRestedWhenHungry;
  const bool about_to_leave = now.hero.pos == now.notes.stairs;
  return now.health() < (now.notes.resting || about_to_leave ? kRestedAt : kRestBelow);
}

const PackItemView* boon_to_use(const Situation& now) {
  const auto use_if = [&](bool wanted, std::string_view kind) {
    return wanted ? now.carried({kind}) : nullptr;
  };
  const PackItemView* armour = now.in_use(Category::Armour);
  bool cursed = false;
  bool curious = false;
  for (const PackItemView& item : now.view.pack) {
    cursed = cursed || item.stuck;
    curious = curious || !item.kind_known || (item.category == Category::Ring && !item.fully_known);
  }
  const int depth = now.view.depth;
  const PackItemView* weapon = now.in_use(Category::Weapon);
  const bool keeper = depth >= 9 || (weapon != nullptr && weapon->kind != "weapon.mace");
  for (const PackItemView* boon :
       {now.carried({"potion.strength"}), use_if(depth >= 12, "potion.experience"),
        use_if(keeper && weapon != nullptr, "scroll.enchant_weapon"),
        use_if(armour != nullptr, "scroll.enchant_armour"),
        use_if(armour != nullptr && depth >= 8 && !armour->rustproof, "scroll.protect_armour"),
        use_if(now.hero.strength < now.hero.max_strength, "potion.restore_strength"),
        use_if(cursed, "scroll.remove_curse"), use_if(curious, "scroll.identify"),
        use_if(depth >= 19 && !now.notes.stairs && now.turns_here() < 2, "scroll.magic_mapping"),
        use_if(depth >= 16 && !now.is(Condition::SeeingInvisible), "potion.true_sight"),
        use_if(now.meals() == 0 && now.turns_here() < 2, "scroll.food_detection")}) {
    if (boon != nullptr) return boon;
  }
  return nullptr;
}

// On the stairs, where whatever it calls up can be left behind.
Choice try_unknown(const Situation& now) {
  if (now.hero.pos != now.notes.stairs || now.health() < kRestBelow) return std::nullopt;
  for (const Category category : {Category::Scroll, Category::Potion}) {
    for (const PackItemView& item : now.view.pack) {
      if (item.category == category && !item.kind_known) return Use{item.slot};
    }
  }
  return std::nullopt;
}

}  // namespace

Choice eat_if_hungry(const Situation& now) {
  const Hunger when = now.hunters.empty() ? Hunger::Hungry : Hunger::Starving;
  const PackItemView* food =
      now.hero.hunger >= when ? now.carried({"food.ration", "food.cave_pear"}) : nullptr;
  return food != nullptr ? Choice(Use{food->slot}) : std::nullopt;
}

Choice rest(const Situation& now) {
  now.notes.resting = !now.memory.has_amulet && needs_rest(now);
  if (!now.notes.resting && !is_addled(now)) return std::nullopt;
  if (now.could_veil()) return ToggleVeil{};
  if (is_addled(now)) return Wait{};
  const bool can_hide =
      now.hero.veiled && now.hero.visibility > 1 && now.hero.pos != now.notes.stairs;
  return (can_hide ? take_cover(now) : std::nullopt).value_or(Wait{});
}

Choice use_boons(const Situation& now) {
  if (!now.skills.consumables || !now.is_safe()) return std::nullopt;
  const PackItemView* boon = boon_to_use(now);
  return boon != nullptr ? Use{boon->slot} : try_unknown(now);
}

}  // namespace rl
