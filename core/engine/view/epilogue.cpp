#include "engine/view/epilogue.hpp"

#include <algorithm>

#include "engine/items/identification.hpp"
#include "engine/items/naming.hpp"
#include "engine/world/hunger.hpp"

namespace rl {
namespace {

template <class... Wanted>
bool has_effect(const ItemKind& kind) {
  return std::any_of(kind.effects.begin(), kind.effects.end(), [](const Effect& effect) {
    return (std::holds_alternative<Wanted>(effect) || ...);
  });
}

bool inflicts(const ItemKind& kind, Tone tone) {
  return std::any_of(kind.effects.begin(), kind.effects.end(), [&](const Effect& effect) {
    const auto* inflict = std::get_if<Inflict>(&effect);
    return inflict != nullptr && inflict->condition != Condition::Cancelled &&
           kind_of(inflict->condition).tone == tone;
  });
}

bool might_have_saved(const Game& game, const Item& item) {
  const ItemKind& kind = *item.kind;
  if (game.status != Status::Died) return false;
  if (hunger_of(game.hero) == Hunger::Starving && has_effect<Nourish>(kind)) return true;
  if (has_starved(game.hero) || (kind.category == Category::Wand && item.charges == 0))
    return false;
  const bool can_be_aimed = kind.category == Category::Wand || kind.category == Category::Potion;
  return has_effect<Heal, Teleport, HoldNearby, Hurt, Polymorph, RaiseLevel>(kind) ||
         kind.traits.contains(Trait::Frightening) || (can_be_aimed && inflicts(kind, Tone::Bad));
}

}  // namespace

std::vector<Revelation> revelations_of(const Game& game) {
  Game omniscient{.wizard = true, .identities = game.identities};
  std::vector<Revelation> revelations;
  for (const Item& item : game.hero.pack) {
    const bool lifesaver = might_have_saved(game, item);
    if (knows_all_about(game, item) && !lifesaver) continue;
    revelations.push_back({name_of(game, item), name_of(omniscient, item), lifesaver});
  }
  std::ranges::stable_sort(revelations, [](const Revelation& a, const Revelation& b) {
    return a.might_have_saved && !b.might_have_saved;
  });
  return revelations;
}

}  // namespace rl
