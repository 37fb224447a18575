#include "content/items/gear.hpp"
#include "content/items/potions.hpp"
#include "content/items/rings.hpp"
#include "content/items/scrolls.hpp"
#include "content/items/sundries.hpp"
#include "content/items/wands.hpp"
#include "content/tables.hpp"

namespace rl {
namespace {

template <std::size_t... kCounts>
constexpr auto joined(const ItemKind (&... tables)[kCounts]) {
  std::array<ItemKind, (kCounts + ...)> all{};
  auto next = all.begin();
  ((next = std::copy(std::begin(tables), std::end(tables), next)), ...);
  return all;
}

constexpr auto kItems = joined(kSundries, kWeapons, kArmours, kPotions, kScrolls, kRings, kWands);
static_assert(ids_are_unique(kItems));

constexpr Frequency kFrequencies[] = {
    {Category::Scroll, 30}, {Category::Potion, 30}, {Category::Food, 13}, {Category::Weapon, 9},
    {Category::Armour, 9},  {Category::Ring, 5},    {Category::Wand, 7}};

constexpr Prize kPrizes[] = {
    {"potion.healing", 4},
    {"potion.extra_healing", 3},
    {"potion.strength", 3},
    {"potion.haste", 2},
    {"scroll.enchant_weapon", 3},
    {"scroll.enchant_armour", 3},
    {"scroll.teleportation", 2},
    {"scroll.magic_mapping", 2},
    {"scroll.hold_monster", 2},
    {"wand.slowness"},
    {"wand.fire"},
    {"wand.lightning"},
    {"wand.banishment"},
    {"ring.stealth"},
    {"ring.regeneration"},
    {"ring.slow_digestion"},
    {.id = "ring.protection", .bonus = 1},
    {.id = "weapon.long_sword", .bonus = 1},
    {.id = "armour.chain_mail", .bonus = 1},
};

}  // namespace

std::span<const ItemKind> item_kinds() { return kItems; }

Content classic_content() {
  return {monster_kinds(), kItems, trap_kinds(), kFrequencies, kPrizes, deal_appearances};
}

}  // namespace rl
