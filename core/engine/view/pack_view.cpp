#include "engine/view/pack_view.hpp"

#include <algorithm>
#include <tuple>

#include "engine/items/aiming.hpp"
#include "engine/items/identification.hpp"
#include "engine/items/naming.hpp"
#include "engine/state/ruleset.hpp"
#include "engine/view/gear_comparison.hpp"
#include "engine/view/prospects.hpp"

namespace rl {
namespace {

int merit_of(const Item& item, bool known) {
  const ItemKind& kind = *item.kind;
  if (kind.category == Category::Armour) return kind.armour + (known ? item.bonus : 0);
  return kind.damage.least() + kind.damage.most() +
         (known ? item.bonus + 2 * item.damage_bonus : 0);
}

}  // namespace

ItemView compared_view(const Game& game, const Item& item) {
  ItemView view = item_view(game, item);
  if (game.rules->info.features.pack) view.if_equipped = change_on_equipping(game, item);
  return view;
}

std::vector<PackItemView> pack_view(const Game& game) {
  const Hero known_hero = hero_as_known(game);
  std::vector<PackItemView> pack;
  pack.reserve(game.hero.pack.size());
  for (const Item& item : game.hero.pack) {
    const bool is_wand = item.kind->category == Category::Wand;
    const bool known = knows_all_about(game, item);
    PackItemView& shown = pack.emplace_back(PackItemView{compared_view(game, item)});
    shown.slot = item.slot;
    shown.equipped = item.equipped;
    shown.missile = is_missile(*item.kind);
    shown.aimed = is_wand && needs_aiming(game, *item.kind);
    shown.fully_known = known;
    shown.stuck = item.equipped && item.cursed;
    shown.spent = known && is_wand && item.charges == 0;
    shown.merit = merit_of(item, known);
    shown.rebounds = item.kind->reach == Reach::Bolt && knows_kind(game, *item.kind);
    shown.thrown = figures_if_thrown(game, known_hero, item);
  }
  std::ranges::stable_sort(pack, [](const PackItemView& a, const PackItemView& b) {
    return std::tie(a.category, a.slot) < std::tie(b.category, b.slot);
  });
  return pack;
}

}  // namespace rl
