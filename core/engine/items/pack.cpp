#include "engine/items/pack.hpp"

#include "engine/items/identification.hpp"
#include "engine/items/naming.hpp"
#include "engine/items/purse.hpp"
#include "engine/perception/narration.hpp"
#include "engine/state/ruleset.hpp"
#include "engine/story/facts.hpp"
#include "engine/world/phasing.hpp"

namespace rl {
namespace {

template <class Pack, class Test>
auto* first_in(Pack& pack, Test test) {
  const auto found = std::find_if(pack.begin(), pack.end(), test);
  return found == pack.end() ? nullptr : &*found;
}

auto is_equipped(Category category) {
  return [=](const Item& item) { return item.equipped && item.kind->category == category; };
}

bool can_merge(const Item& a, const Item& b) {
  return comes_in_piles(*a.kind) && a.kind == b.kind && a.bonus == b.bonus &&
         a.damage_bonus == b.damage_bonus;
}

// True if it is gone from the ground.
bool lift(Game& game, const Item& item) {
  if (!item.handled || !item.kind->traits.contains(Trait::Frightening))
    return give_to_hero(game, item);
  learn_kind(game, *item.kind);
  say(game, "Its power spent, the scroll crumbles as you lift it.");
  return true;
}

// Returns how many piles were lifted.
int lift_all(Game& game, bool even_if_left) {
  CellList<FloorItem>& items = game.level.items;
  int lifted = 0;
  bool chosen = false;
  // Taking an amulet can kill a monster, and so add to the list.
  for (std::size_t i = 0; i < items.size();) {
    const FloorItem lying = items[i];
    const bool here = lying.pos == game.hero.pos;
    if (here && (lying.left || lying.offered) && !even_if_left) {
      say(game, fmt::format("You pass over {}.", name_of(game, lying.item)));
    } else if (here && lift(game, lying.item)) {
      chosen = chosen || lying.offered;
      items.erase(items.begin() + static_cast<std::ptrdiff_t>(i));
      ++lifted;
      continue;
    }
    ++i;
  }
  if (chosen) withdraw_offers(game);
  return lifted;
}

}  // namespace

Item* in_slot(Creature& owner, char slot) {
  return first_in(owner.pack, [&](const Item& item) { return item.slot == slot; });
}

Item* equipped(Creature& owner, Category category) {
  return first_in(owner.pack, is_equipped(category));
}

const Item* equipped(const Creature& owner, Category category) {
  return first_in(owner.pack, is_equipped(category));
}

bool carries(const Creature& owner, Category category) {
  return first_in(owner.pack, [&](const Item& item) { return item.kind->category == category; }) !=
         nullptr;
}

Item* add_to_pack(Hero& hero, Item item) {
  if (Item* stack = first_in(hero.pack, [&](const Item& held) { return can_merge(held, item); })) {
    stack->count += item.count;
    return stack;
  }
  item.handled = true;
  for (item.slot = kFirstSlot; item.slot <= kLastSlot; ++item.slot) {
    if (in_slot(hero, item.slot) == nullptr) return &hero.pack.emplace_back(item);
  }
  return nullptr;
}

bool has_room_for(const Game& game, const Item& item) {
  const std::vector<Item>& pack = game.hero.pack;
  if (!game.rules->room_in_pack || item.kind->category == Category::Key) return true;
  const auto merges = [&](const Item& held) { return can_merge(held, item); };
  const auto takes_room = [](const Item& held) { return held.kind->category != Category::Key; };
  return std::ranges::any_of(pack, merges) ||
         std::ranges::count_if(pack, takes_room) < game.rules->room_in_pack;
}

bool give_to_hero(Game& game, const Item& item, std::string_view news) {
  const std::string name = name_of(game, item);
  if (item.kind->category == Category::Gold) {
    add_to_purse(game, gold_in(item));
    say(game,
        fmt::format("{} {}{}.", news.empty() ? "You find" : news, name,
                    item.kind->value > 0 ? fmt::format(", worth {} gold", gold_in(item)) : ""),
        Tone::Good);
    note(game, {Happening::Kind::Take, {.item = item.kind}});
    return true;
  }
  const Item* held = has_room_for(game, item) ? add_to_pack(game.hero, item) : nullptr;
  if (held == nullptr) {
    say(game, fmt::format("Your pack has no room for {}.", name));
    return false;
  }
  say(game, fmt::format("{} {} ({}).", news.empty() ? "You take" : news, name, held->slot),
      Tone::Good);
  note(game, {Happening::Kind::Take, {.item = item.kind}});
  if (item.kind->category == Category::Amulet)
    apply_all(item.kind->effects, {game, game.hero, &game.hero, name});
  return true;
}

Item take_from_pack(Creature& owner, char slot, int count) {
  Item& stack = *in_slot(owner, slot);
  Item taken = stack;
  taken.count = count;
  taken.equipped = false;
  taken.slot = ' ';
  stack.count -= count;
  std::erase_if(owner.pack, [](const Item& item) { return item.count == 0; });
  return taken;
}

void put_down(Game& game, const Item& item, Pos cell) {
  if (kind_of(game.level.terrain[cell]).bottomless) return;
  FloorItem* pile = game.level.items.find(cell, [&](const FloorItem& lying) {
    return !lying.left && !lying.offered && can_merge(lying.item, item);
  });
  if (pile == nullptr) return game.level.items.push_back({item, cell});
  pile->item.count += item.count;
}

void put_down_gold(Game& game, int amount, Pos cell) {
  if (amount > 0) put_down(game, {row_with_id(game.rules->content.items, "gold"), amount}, cell);
}

void pick_up_in_passing(Game& game) {
  if (!is_airborne(game.hero)) lift_all(game, false);
}

Cost perform(Game& game, PickUp /*command*/) {
  if (item_at(game.level, game.hero.pos) == nullptr)
    return refuse(game, "There is nothing here to pick up.");
  if (is_airborne(game.hero)) return refuse(game, "You are floating too high to reach it.");
  return lift_all(game, true) > 0 ? Cost::Turn : Cost::Free;
}

Cost perform(Game& game, Drop command) {
  const Item* item = in_slot(game.hero, command.item);
  if (item == nullptr) return refuse_empty_slot(game);
  if (auto reason = why_stuck(game, *item)) return refuse(game, *reason);
  if (!is_ground(game.level.terrain[game.hero.pos]))
    return refuse(game, "There is no ground to put it on.");
  const Item dropped =
      take_from_pack(game.hero, command.item, is_missile(*item->kind) ? item->count : 1);
  game.level.items.push_back({dropped, game.hero.pos, true});
  say(game, fmt::format("You drop {}.", name_of(game, dropped)));
  return Cost::Turn;
}

Cost refuse_empty_slot(Game& game) { return refuse(game, "You have no such item."); }

std::optional<std::string> why_stuck(const Game& game, const Item& item) {
  // Left on a level that cannot be returned to, it would make the game unwinnable.
  if (item.kind->category == Category::Amulet) return "You could not bear to part with it.";
  if (!item.equipped || !item.cursed) return std::nullopt;
  return fmt::format("Your {} is cursed, and will not leave you.", noun_for(game, *item.kind));
}

}  // namespace rl
