#include "engine/combat/combat_stats.hpp"
#include "engine/combat/conditions.hpp"
#include "engine/effects/effect.hpp"
#include "engine/items/identification.hpp"
#include "engine/items/naming.hpp"
#include "engine/items/pack.hpp"
#include "engine/items/purse.hpp"
#include "engine/perception/narration.hpp"

namespace rl {
namespace {

constexpr int kTurnsOfEscape = 25;

Outcome make_off_with(const Cast& cast, std::string_view loot) {
  say(cast.game, fmt::format("{} snatches {} and runs!", name_of(cast.game, *cast.user), loot),
      Tone::Bad);
  begin_condition(cast.game, *cast.user, Condition::Fleeing, kTurnsOfEscape);
  return Outcome::Obvious;
}

}  // namespace

Outcome Identify::apply(const Cast& cast) const {
  if (!cast.target.is_hero()) return Outcome::Unnoticed;
  if (!everything) {
    cast.game.question = Question{Question::Topic::Identify};
    return Outcome::Obvious;
  }
  const std::vector<QuestionView::Choice> unknown = unidentified_items(cast.game);
  for (const QuestionView::Choice& item : unknown) reveal_item(cast.game, item.key);
  return obvious_if(!unknown.empty());
}

Outcome Enchant::apply(const Cast& cast) const {
  Item* item = equipped(cast.target, category);
  if (item == nullptr) return Outcome::Unnoticed;
  const bool to_damage = category == Category::Weapon && cast.game.rng.one_in(2);
  ++(to_damage ? item->damage_bonus : item->bonus);
  item->cursed = false;
  item->known = true;
  say(cast.game,
      fmt::format("Your {} glows. It is now {}.", item->kind->name, name_of(cast.game, *item)),
      Tone::Good);
  return Outcome::Obvious;
}

Outcome RemoveCurses::apply(const Cast& cast) const {
  bool noticed = false;
  for (Item& item : cast.target.pack) {
    noticed = noticed || curse_is_known(item);
    item.cursed = false;
  }
  if (noticed) say(cast.game, "A curse lifts from you.", Tone::Good);
  return obvious_if(noticed);
}

Outcome Rustproof::apply(const Cast& cast) const {
  Item* armour = equipped(cast.target, Category::Armour);
  if (armour == nullptr) return Outcome::Unnoticed;
  armour->rustproof = true;
  say(cast.game, fmt::format("A golden sheen covers your {}.", armour->kind->name), Tone::Good);
  return Outcome::Obvious;
}

Outcome Rust::apply(const Cast& cast) const {
  Item* armour = equipped(cast.target, Category::Armour);
  if (armour == nullptr || armour->kind->rustless) return Outcome::Unnoticed;
  if (armour->rustproof || has(cast.target, Trait::KeepsArmour)) {
    say(cast.game, fmt::format("The water runs off your {}.", armour->kind->name));
    if (!armour->rustproof) notice_ring(cast.game, Trait::KeepsArmour);
    return Outcome::Obvious;
  }
  if (armour->kind->armour + armour->bonus <= 1) return Outcome::Unnoticed;
  --armour->bonus;
  say(cast.game, fmt::format("Your {} rusts.", armour->kind->name), Tone::Bad);
  return Outcome::Obvious;
}

Outcome StealGold::apply(const Cast& cast) const {
  if (!cast.is_by_monster_on_hero()) return Outcome::Unnoticed;
  const int wanted = 3 * roll_gold(cast.game.depth, cast.game.rng);
  const int taken = std::min(wanted, cast.target.gold);
  if (taken == 0) return Outcome::Unnoticed;
  take_from_purse(cast.game, taken, *cast.user, GoldEvent::Kind::Stolen);
  return make_off_with(cast, counted(taken, "gold piece"));
}

Outcome StealItem::apply(const Cast& cast) const {
  if (!cast.is_by_monster_on_hero()) return Outcome::Unnoticed;
  const Item* wanted = cast.game.rng.pick_weighted(cast.target.pack, [](const Item& item) {
    return is_magical(item) && !item.equipped && item.kind->category != Category::Amulet ? 1 : 0;
  });
  if (wanted == nullptr) return Outcome::Unnoticed;
  const Item& loot = cast.user->pack.emplace_back(take_from_pack(cast.target, wanted->slot, 1));
  return make_off_with(cast, name_of(cast.game, loot));
}

}  // namespace rl
