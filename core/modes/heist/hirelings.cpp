#include "modes/heist/hirelings.hpp"

#include <algorithm>
#include <string>

#include "engine/perception/narration.hpp"
#include "engine/state/ruleset.hpp"
#include "modes/heist/boons.hpp"
#include "modes/heist/callings.hpp"
#include "modes/heist/kinds.hpp"
#include "modes/heist/minds/minds.hpp"
#include "modes/heist/peoples.hpp"
#include "modes/heist/tallies.hpp"

namespace rl::heist {
namespace {

constexpr int kMostOfAKindRetained = 3;

std::string tally_of_retained(const MonsterKind& kind) {
  return "retained " + std::string(kind.id);
}

void bring_hireling(Game& game, const MonsterKind& kind) {
  Monster* hireling = bring_in(game, kind, game.hero.pos);
  if (hireling == nullptr) return;
  hireling->side = Side::Hero;
  hireling->gold = 0;
  say(game, "Your " + std::string(kind.name) + " is with you.", Tone::Good);
}

}  // namespace

void retain_hirelings(Game& game) {
  if (!has_boon(game, Boon::Retainer)) return;
  for (const Monster& monster : game.level.monsters) {
    if (is_ally(monster) && !has_quirk(monster, Quirk::KeepsToWater))
      add_to(game, tally_of_retained(*monster.kind), 1);
  }
}

void bring_hirelings(Game& game) {
  if (is_a(game, Calling::Debtor) && game.depth % kFloorsPerHouse == 1)
    bring_hireling(game, monster_kind(*game.rules, "porter"));
  for (const MonsterKind& kind : game.rules->own_monsters) {
    const std::string tally = tally_of_retained(kind);
    for (int left = std::min(counter(game, tally), kMostOfAKindRetained); left > 0; --left)
      bring_hireling(game, kind);
    set_counter(game, tally, 0);
  }
}

}  // namespace rl::heist
