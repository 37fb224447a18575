#include "engine/movement.hpp"

#include "engine/mode.hpp"
#include "engine/narration.hpp"

namespace rl {
namespace {

void pick_up_gold(Game& game) {
  const FloorItem* pile = item_at(game.level, game.hero.pos);
  if (pile == nullptr) return;
  game.hero.gold += pile->item.count;
  say(game, formatted("You find {}.", name_of(pile->item)), Tone::Good);
  std::erase_if(game.level.items,
                [&](const FloorItem& lying) { return lying.pos == game.hero.pos; });
}

}  // namespace

bool is_occupied(const Game& game, Pos cell) {
  return game.hero.pos == cell || monster_at(game.level, cell) != nullptr;
}

bool within_reach(const Game& game, const Creature& a, const Creature& b) {
  return distance(a.pos, b.pos) == 1 && !cuts_corner(game.level.terrain, a.pos, b.pos);
}

Cost perform(Game& game, Move command) {
  const Grid<Terrain>& terrain = game.level.terrain;
  const Pos to = game.hero.pos + command.dir;
  if (kind_of(terrain[to]).solid) return refuse(game, "A wall is in the way.");
  if (cuts_corner(terrain, game.hero.pos, to)) return refuse(game, "The corner is in the way.");

  if (Monster* monster = monster_at(game.level, to)) {
    game.mode->melee(game, game.hero, *monster);
    return Cost::Turn;
  }
  game.hero.pos = to;
  pick_up_gold(game);
  if (terrain[to] == Terrain::StairsDown) say(game, "Stairs lead down from here.");
  return Cost::Turn;
}

}  // namespace rl
