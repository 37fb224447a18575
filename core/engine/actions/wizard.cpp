#include "engine/actions/wizard.hpp"

#include "engine/items/pack.hpp"
#include "engine/monsters/spawning.hpp"
#include "engine/perception/narration.hpp"
#include "engine/state/ruleset.hpp"
#include "engine/story/facts.hpp"
#include "engine/world/placement.hpp"

namespace rl {
namespace {

Cost refuse_mortal(Game& game) { return refuse(game, "Only a wizard can do that."); }

}  // namespace

Cost perform(Game& game, Warp command) {
  if (!game.wizard) return refuse_mortal(game);
  if (game.is_level_file() && !is_adventure(game))
    return refuse(game, "A level file has only the one level.");
  if (command.depth < 1 || command.depth > game.deepest) {
    return refuse(game, fmt::format("The depths run from 1 to {}.", game.deepest));
  }
  game.next_depth = command.depth;
  say(game, fmt::format("You will yourself to depth {}.", command.depth));
  return Cost::Free;
}

Cost perform(Game& game, const Conjure& command) {
  if (!game.wizard) return refuse_mortal(game);

  if (const ItemKind* kind = find_item_kind(*game.rules, command.id)) {
    Item item = make_item(*kind, game.rng);
    if (kind->category == Category::Gold) item.count = roll_gold(game.depth, game.rng);
    if (!give_to_hero(game, item)) put_down(game, item, game.hero.pos);
    return Cost::Free;
  }
  const MonsterKind* kind = find_monster_kind(*game.rules, command.id);
  if (kind == nullptr) {
    return refuse(game,
                  fmt::format("No item or monster has the id \"{}\".", printable(command.id, 40)));
  }
  const std::optional<Pos> cell = free_cell_near(game, game.hero.pos);
  if (!cell) return refuse(game, "There is no room for it.");
  game.level.monsters.push_back(new_monster(game, *kind, *cell));
  say(game, fmt::format("You conjure {}.", with_article(*kind)));
  return Cost::Free;
}

Cost perform(Game& game, ToggleInvulnerable /*command*/) {
  if (!game.wizard) return refuse_mortal(game);
  game.hero.invulnerable = !game.hero.invulnerable;
  say(game, game.hero.invulnerable ? "Nothing can harm you now." : "You are mortal again.");
  return Cost::Free;
}

std::vector<CatalogueEntry> catalogue_of(const Content& content) {
  std::vector<CatalogueEntry> catalogue;
  for (const ItemKind& kind : content.items)
    catalogue.push_back({kind.id, kind_of(kind.category).glyph});
  for (const MonsterKind& kind : content.monsters) catalogue.push_back({kind.id, kind.glyph});
  return catalogue;
}

}  // namespace rl
