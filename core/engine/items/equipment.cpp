#include "engine/items/equipment.hpp"

#include "engine/items/identification.hpp"
#include "engine/items/naming.hpp"
#include "engine/items/pack.hpp"
#include "engine/perception/narration.hpp"
#include "engine/perception/senses.hpp"
#include "engine/story/facts.hpp"
#include "engine/world/phasing.hpp"

namespace rl {
namespace {

constexpr int kHands = 2;
constexpr int kTurnsPerTeleport = 50;

bool hands_are_full(const Hero& hero) {
  return std::count_if(hero.pack.begin(), hero.pack.end(), [](const Item& item) {
           return item.equipped && item.kind->category == Category::Ring;
         }) >= kHands;
}

bool shows_on_status_line(const ItemKind& kind) {
  return kind.category == Category::Armour || kind.traits.contains(Trait::Protection) ||
         kind.traits.contains(Trait::Strength) || kind.traits.contains(Trait::Stealthy);
}

bool sees_the_invisible(const Game& game) {
  return std::any_of(game.level.monsters.begin(), game.level.monsters.end(),
                     [&](const Monster& monster) {
                       return has(monster, Condition::Invisible) && hero_sees(game, monster.pos);
                     });
}

}  // namespace

Cost perform(Game& game, Equip command) {
  Item* item = in_slot(game.hero, command.item);
  if (item == nullptr) return refuse_empty_slot(game);
  const Category category = item->kind->category;
  const std::string_view verb = kind_of(category).equip;
  if (verb.empty()) return refuse(game, "That is not something to wield or wear.");
  if (item->equipped) return refuse(game, "You are already using that.");

  if (category == Category::Ring) {
    if (hands_are_full(game.hero))
      return refuse(game, "You have a ring on each hand. Take one off first.");
  } else if (Item* old = equipped(game.hero, category)) {
    if (auto reason = why_stuck(game, *old)) return refuse(game, *reason);
    old->equipped = false;
  }
  if (shows_on_status_line(*item->kind)) identify(game, *item);
  say(game, fmt::format("You {} {}.", verb, name_of(game, *item)));
  item->equipped = true;
  if (item->cursed) say(game, "It is cursed, and clings to you.", Tone::Bad);
  const ItemKind& kind = *item->kind;
  note(game, {Happening::Kind::Use, {.item = &kind}});
  if (apply_all(kind.effects, {game, game.hero, &game.hero, name_of(game, *item)}) ==
      Outcome::Obvious)
    learn_kind(game, kind);
  return Cost::Turn;
}

Cost perform(Game& game, Unequip command) {
  Item* item = in_slot(game.hero, command.item);
  if (item == nullptr) return refuse_empty_slot(game);
  if (!item->equipped) return refuse(game, "You are not using that.");
  if (auto reason = why_stuck(game, *item)) return refuse(game, *reason);
  item->equipped = false;
  const bool in_hand = item->kind->category == Category::Weapon;
  say(game, fmt::format("You {} {}.", in_hand ? "put away" : "take off", name_of(game, *item)));
  return Cost::Turn;
}

void work_rings(Game& game) {
  Hero& hero = game.hero;
  if (has(hero, Trait::Regenerates) && !is_in_rock(game, hero) && hero.hp < hero.max_hp) {
    ++hero.hp;
    notice_ring(game, Trait::Regenerates);
  }
  if (has(hero, Trait::Teleporting) && game.rng.one_in(kTurnsPerTeleport) &&
      Teleport{}.apply({game, hero}) == Outcome::Obvious) {
    notice_ring(game, Trait::Teleporting);
  }
  if (has(hero, Trait::SeesInvisible) && sees_the_invisible(game))
    notice_ring(game, Trait::SeesInvisible);
}

}  // namespace rl
