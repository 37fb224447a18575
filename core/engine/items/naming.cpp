#include "engine/items/naming.hpp"

#include <algorithm>
#include <tuple>

#include "base/text.hpp"
#include "engine/items/identification.hpp"

namespace rl {
namespace {

std::string look_of(const Identity& identity, std::string_view ending) {
  const Category category = identity.kind->category;
  if (category == Category::Scroll)
    return fmt::format("scroll{} titled {}", ending, identity.appearance);
  return fmt::format("{} {}{}", identity.appearance, id_of(category), ending);
}

std::string enchantment_of(const Item& item) {
  const ItemKind& kind = *item.kind;
  if (kind.category == Category::Weapon) {
    const bool plain = (is_missile(kind) || kind.plain || kind.familiar) && item.bonus == 0 &&
                       item.damage_bonus == 0;
    return plain ? "" : fmt::format("{:+},{:+} ", item.bonus, item.damage_bonus);
  }
  if (kind.familiar && item.bonus == 0) return "";
  return kind.category == Category::Armour || kind.has_bonus ? fmt::format("{:+} ", item.bonus)
                                                             : "";
}

std::string dice_text(Dice dice) {
  if (dice.count == 0) return std::to_string(dice.plus);
  const std::string rolled = fmt::format("{}d{}", dice.count, dice.sides);
  return dice.plus == 0 ? rolled : fmt::format("{}{:+}", rolled, dice.plus);
}

std::string figures_of(const Game& game, const Item& item) {
  const ItemKind& kind = *item.kind;
  const bool known = knows_all_about(game, item);
  const std::string_view doubt = known ? "" : " It may be enchanted, or cursed.";
  if (kind.category == Category::Armour) {
    return fmt::format("Armour {}.{}", kind.armour + (known ? item.bonus : 0), doubt);
  }
  if (kind.category != Category::Weapon || kind.plain) return "";
  const std::string bonuses =
      known && is_magical(item)
          ? fmt::format(" {:+} to hit, {:+} to damage.", item.bonus, item.damage_bonus)
          : "";
  return fmt::format("Damage {} in the hand, {} {}.{}{}", dice_text(kind.damage),
                     dice_text(kind.thrown), kind.launcher.empty() ? "thrown" : "from a bow",
                     bonuses, doubt);
}

}  // namespace

std::string noun_for(const Game& game, const ItemKind& kind, bool plural) {
  const std::string_view ending = plural ? "s" : "";
  if (plural && !kind.plural.empty()) return std::string(kind.plural);
  const Identity* identity = identity_of(game, kind);
  if (identity == nullptr) return fmt::format("{}{}", kind.name, ending);
  if (knows_kind(game, kind))
    return fmt::format("{}{} of {}", id_of(kind.category), ending, kind.name);
  if (identity->nickname.empty()) return look_of(*identity, ending);
  return fmt::format("{}{} called {}", id_of(kind.category), ending, identity->nickname);
}

std::string the_noun_for(const Game& game, const ItemKind& kind) {
  return (kind.proper ? "" : "the ") + noun_for(game, kind);
}

std::string name_of(const Game& game, const Item& item) {
  if (item.kind->proper && item.count == 1) return std::string(item.kind->name);
  const Category category = item.kind->category;
  const bool known = knows_all_about(game, item);
  std::string name = curse_is_known(item) || (game.wizard && item.cursed) ? "cursed " : "";
  if (item.rustproof) name += "rustproof ";
  if (known) name += enchantment_of(item);
  name += noun_for(game, *item.kind, item.count > 1);
  if (known && category == Category::Wand)
    name += fmt::format(" [{}]", counted(item.charges, "charge"));

  if (item.count > 1) return fmt::format("{} {}", item.count, name);
  if (category == Category::Amulet) return "the " + name;
  return category == Category::Armour ? name : with_article(name);
}

ItemView item_view(const Game& game, const Item& item) {
  const CategoryKind& category = kind_of(item.kind->category);
  const bool kind_known = knows_kind(game, *item.kind);
  return {.name = name_of(game, item),
          .category = item.kind->category,
          .glyph = item.kind->glyph.value_or(category.glyph),
          .count = item.count,
          .kind_known = kind_known,
          .kind = kind_known ? item.kind->id : "",
          .tile = item.kind->tile,
          .bonus = knows_all_about(game, item) ? item.bonus : 0,
          .rustproof = item.rustproof,
          .description = kind_known ? item.kind->description : category.unknown,
          .figures = figures_of(game, item)};
}

ItemView mirage_of(Category category) {
  const std::string_view noun = id_of(category);
  const bool countable =
      category != Category::Armour && category != Category::Food && category != Category::Gold;
  return {.name = countable ? with_article(noun) : fmt::format("some {}", noun),
          .category = category,
          .glyph = kind_of(category).glyph,
          .description = "Or so it seems. Your eyes are not to be trusted."};
}

std::vector<Discovery> discoveries_of(const Game& game) {
  std::vector<Discovery> found;
  for (const Identity& identity : game.identities) {
    const bool known = knows_kind(game, *identity.kind);
    if (!known && identity.nickname.empty()) continue;
    found.push_back({identity.kind->category, look_of(identity, ""),
                     known ? std::string(identity.kind->name) : identity.nickname, known});
  }
  // By look: in the table's order, a nicknamed kind's neighbours would give it away.
  std::ranges::stable_sort(found, [](const Discovery& a, const Discovery& b) {
    return std::tie(a.category, a.appearance) < std::tie(b.category, b.appearance);
  });
  return found;
}

}  // namespace rl
