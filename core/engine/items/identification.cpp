#include "engine/items/identification.hpp"

#include <algorithm>

#include "engine/items/naming.hpp"
#include "engine/items/pack.hpp"
#include "engine/perception/narration.hpp"

namespace rl {
namespace {

template <class Entries>
auto* entry_for(Entries& entries, const ItemKind& kind) {
  const auto found = std::find_if(entries.begin(), entries.end(),
                                  [&](const Identity& identity) { return identity.kind == &kind; });
  return found == entries.end() ? nullptr : &*found;
}

bool has_secrets_of_its_own(const ItemKind& kind) {
  if (kind.plain) return false;
  return kind.category == Category::Weapon || kind.category == Category::Armour ||
         kind.category == Category::Wand || kind.has_bonus;
}

// When a ruleset has more kinds than looks, the rest are of two looks at once: "amber-inky".
void add_looks(std::vector<std::string>& looks, std::size_t wanted) {
  const std::size_t plain = looks.size();
  for (std::size_t pair = 0; looks.size() < wanted; ++pair) {
    if (pair % plain != pair / plain)
      looks.push_back(looks[pair % plain] + "-" + looks[pair / plain]);
  }
}

}  // namespace

std::vector<Identity> deal_identities(const Content& content, std::uint64_t seed) {
  std::vector<Identity> dealt;
  for (const Category category : all_of<Category>()) {
    if (kind_of(category).unknown.empty()) continue;
    Rng rng = Rng::stream(seed, id_of(category));
    std::vector<std::string> looks = content.deal_appearances(category, rng);
    add_looks(looks, std::ranges::count(content.items, category, &ItemKind::category));
    for (const ItemKind& kind : content.items) {
      if (kind.category != category || !is_secret(kind)) continue;
      dealt.push_back({&kind, std::move(looks.back())});
      looks.pop_back();
    }
  }
  return dealt;
}

const Identity* identity_of(const Game& game, const ItemKind& kind) {
  return entry_for(game.identities, kind);
}

bool knows_kind(const Game& game, const ItemKind& kind) {
  if (game.wizard || !is_secret(kind)) return true;
  return identity_of(game, kind)->known;
}

bool knows_all_about(const Game& game, const Item& item) {
  return game.wizard ||
         (knows_kind(game, *item.kind) && (item.known || !has_secrets_of_its_own(*item.kind)));
}

void learn_kind(Game& game, const ItemKind& kind) {
  if (knows_kind(game, kind)) return;
  entry_for(game.identities, kind)->known = true;
  say(game, fmt::format("That must be {}.", with_article(noun_for(game, kind))), Tone::Good);
}

void notice_ring(Game& game, Trait trait) {
  for (const Item& item : game.hero.pack) {
    if (item.equipped && item.kind->traits.contains(trait)) learn_kind(game, *item.kind);
  }
}

void identify(Game& game, Item& item) {
  item.known = true;
  if (Identity* identity = entry_for(game.identities, *item.kind)) identity->known = true;
}

std::vector<QuestionView::Choice> unidentified_items(const Game& game) {
  std::vector<QuestionView::Choice> choices;
  for (const Item& item : game.hero.pack) {
    if (!knows_all_about(game, item)) choices.push_back({item.slot, name_of(game, item)});
  }
  std::ranges::stable_sort(choices, [](const auto& a, const auto& b) { return a.key < b.key; });
  return choices;
}

void reveal_item(Game& game, char slot) {
  Item& item = *in_slot(game.hero, slot);
  identify(game, item);
  say(game, fmt::format("You have {} ({}).", name_of(game, item), slot), Tone::Good);
}

Hero hero_as_known(const Game& game) {
  Hero hero = game.hero;
  for (Item& item : hero.pack) {
    const bool enchanted = item.bonus != 0 || item.damage_bonus != 0;
    if (enchanted && !knows_all_about(game, item)) item.bonus = item.damage_bonus = 0;
  }
  return hero;
}

Cost perform(Game& game, const Nickname& command) {
  const Item* item = in_slot(game.hero, command.item);
  if (item == nullptr) return refuse_empty_slot(game);
  if (knows_kind(game, *item->kind)) return refuse(game, "You already know what that is.");
  entry_for(game.identities, *item->kind)->nickname = printable(command.name, Nickname::kLongest);
  say(game, fmt::format("You now have {}.", name_of(game, *item)));
  return Cost::Free;
}

}  // namespace rl
