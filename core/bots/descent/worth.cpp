#include "bots/descent/worth.hpp"

#include <algorithm>

namespace rl {
namespace {

struct Want {
  std::string_view words;
  int worth = 0;
};

constexpr Want kConsumables[] = {
    {"enchant armour", 95},  {"of strength", 85},      {"experience", 85},
    {"enchant weapon", 75},  {"extra healing", 80},    {"of healing", 60},
    {"slowness", 90},        {"banishment", 90},       {"of teleport", 70},
    {"hold monster", 65},    {"scare monster", 65},    {"protect armour", 60},
    {"lightning", 70},       {"of cold", 70},          {"wand of fire", 70},
    {"magic missile", 45},   {"potion of haste", 50},  {"potions of haste", 50},
    {"polymorph", 55},       {"blindness", 45},        {"hallucination", 45},
    {"confusing touch", 45}, {"magic mapping", 45},    {"identify", 35},
    {"true sight", 40},      {"restore strength", 25}, {"remove curse", 20},
    {"of fire", 25},         {"slumber", 25},          {"of confusion", 20},
    {"food detection", 10}};

constexpr Want kRings[] = {{"protection", 85},     {"of damage", 75},   {"stealth", 80},
                           {"dexterity", 60},      {"of strength", 55}, {"regeneration", 65},
                           {"slow digestion", 50}, {"true sight", 58},  {"maintain armour", 30}};

template <std::size_t kCount>
int look_up(const Want (&wants)[kCount], std::string_view name) {
  for (const Want& want : wants) {
    if (mentions(name, want.words)) return want.worth;
  }
  return 0;
}

int merit_in_use(const Situation& now, Category category) {
  const PackItemView* item = now.in_use(category);
  return item != nullptr ? item->merit : 0;
}

}  // namespace

int worth_by_name(const Situation& now, std::string_view name) {
  constexpr int kLongSwordMerit = 16;
  constexpr int kChainMailMerit = 6;
  if (mentions(name, "ring of")) return mentions(name, "-") ? 0 : look_up(kRings, name);
  if (mentions(name, "long sword"))
    return merit_in_use(now, Category::Weapon) < kLongSwordMerit - 1 ? 92 : 0;
  if (mentions(name, "chain mail"))
    return merit_in_use(now, Category::Armour) < kChainMailMerit ? 96 : 0;
  if (!now.skills.consumables) return 0;
  // Each wand takes a place in the pack, where potions and scrolls stack.
  const auto wands =
      std::count_if(now.view.pack.begin(), now.view.pack.end(),
                    [](const PackItemView& item) { return item.category == Category::Wand; });
  const int glut = mentions(name, "wand of") ? 5 * static_cast<int>(wands) : 0;
  const int worth = look_up(kConsumables, name);
  return std::max(worth - glut, std::min(worth, 1));
}

int worth_of(const Situation& now, const PackItemView& item) {
  constexpr int kUnknown = 40;
  if (item.equipped || item.category == Category::Food || item.category == Category::Amulet)
    return 100;
  if (item.missile || item.kind == "weapon.short_bow") {
    const bool spare_bow = !item.missile && now.carried({item.kind}) != &item;
    return now.skills.missiles && !spare_bow && item.kind != "weapon.dart" ? 50 : 0;
  }
  if (item.category == Category::Weapon || item.category == Category::Armour)
    return item.merit > merit_in_use(now, item.category) ? kUnknown : 0;
  if (item.category == Category::Ring && !item.fully_known) return now.careful ? kUnknown : 0;
  if (!item.kind_known) return now.skills.consumables ? kUnknown : 0;
  return item.spent ? 0 : worth_by_name(now, item.name);
}

}  // namespace rl
