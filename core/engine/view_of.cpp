#include "engine/view_of.hpp"

#include "engine/mode.hpp"
#include "engine/narration.hpp"
#include "engine/senses.hpp"

namespace rl {
namespace {

HeroView hero_view(const Hero& hero) {
  return {.pos = hero.pos,
          .hp = hero.hp,
          .max_hp = hero.max_hp,
          .gold = hero.gold,
          .level = hero.level,
          .xp = hero.xp,
          .strength = hero.strength,
          .max_strength = hero.max_strength,
          .armour = hero.armour};
}

// Ties go by position, not by the order of the level's list, which is a secret.
template <class Thing>
void sort_nearest_first(std::vector<Thing>& things, Pos hero) {
  const auto rank = [&](Pos pos) { return std::array{distance_squared(hero, pos), pos.y, pos.x}; };
  std::stable_sort(things.begin(), things.end(),
                   [&](const Thing& a, const Thing& b) { return rank(a.pos) < rank(b.pos); });
}

std::vector<MonsterView> monsters_in_sight(const Game& game) {
  std::vector<MonsterView> seen;
  for (const Monster& monster : game.level.monsters) {
    if (!hero_sees(game, monster)) continue;
    seen.push_back({.name = monster.kind->name,
                    .glyph = monster.kind->glyph,
                    .pos = monster.pos,
                    .hp = monster.hp,
                    .max_hp = monster.max_hp,
                    .mood = monster.mood,
                    .description = monster.kind->description});
  }
  sort_nearest_first(seen, game.hero.pos);
  return seen;
}

std::vector<FloorItemView> known_items(const Game& game) {
  std::vector<FloorItemView> known;
  known.reserve(game.memory.items.size());
  for (const FloorItem& lying : game.memory.items) {
    known.push_back({name_of(lying.item), lying.item.kind->glyph, lying.pos});
  }
  sort_nearest_first(known, game.hero.pos);
  return known;
}

}  // namespace

PlayerView view_of(const Game& game) {
  PlayerView view{.mode = &game.mode->info,
                  .seed = game.seed,
                  .status = game.status,
                  .turn = game.turn,
                  .depth = game.depth,
                  .hero = hero_view(game.hero),
                  .map = game.memory.map,
                  .sight = game.senses.sight,
                  .monsters = monsters_in_sight(game),
                  .items = known_items(game)};
  view.gauges = game.mode->gauges(view);
  if (game.status != Status::Playing) view.ending = {game.cause, game.mode->score(game)};
  return view;
}

}  // namespace rl
