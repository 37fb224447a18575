#include "engine/monsters/spawning.hpp"

#include "engine/state/ruleset.hpp"
#include "engine/world/placement.hpp"

namespace rl {
namespace {

constexpr int kTurnsPerWanderer = 100;
constexpr int kLeastDistance = 15;
constexpr std::size_t kCrowdedLevel = 30;

}  // namespace

const MonsterKind* pick_monster(std::span<const MonsterKind> kinds, int depth, Rng& rng) {
  return rng.pick_weighted(kinds,
                           [&](const MonsterKind& kind) { return is_met_at(kind, depth) ? 1 : 0; });
}

Monster new_monster(Game& game, const MonsterKind& kind, Pos cell) {
  Monster monster = make_monster(kind, cell, game.rng);
  if (!has(monster, Trait::Mimic)) return monster;
  const ItemKind* look = game.rng.pick_weighted(game.rules->content.items,
                                                [](const ItemKind& item) { return item.weight; });
  if (look != nullptr) monster.disguise = make_item(*look, game.rng);
  return monster;
}

Monster* admit_wanderer(Game& game, int depth, Pos cell) {
  if (game.level.monsters.size() >= kCrowdedLevel) return nullptr;
  const MonsterKind* kind =
      game.rng.pick_weighted(game.rules->content.monsters, [&](const MonsterKind& candidate) {
        return is_met_at(candidate, depth) && !candidate.traits.contains(Trait::Homebound) ? 1 : 0;
      });
  const std::optional<Pos> free = free_cell_near(game, cell);
  if (kind == nullptr || !free) return nullptr;
  Monster& monster = game.level.monsters.emplace_back(new_monster(game, *kind, *free));
  monster.mood = Mood::Wandering;
  monster.duty = Duty::Roam;
  return &monster;
}

void admit_wanderers_over_time(Game& game) {
  if (!game.rng.one_in(kTurnsPerWanderer)) return;
  const std::optional<Pos> cell = free_cell_away_from(game, game.hero.pos, kLeastDistance);
  if (cell && !game.senses.in_line[*cell]) admit_wanderer(game, game.depth, *cell);
}

}  // namespace rl
