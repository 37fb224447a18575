#include "engine/movement.hpp"

#include "engine/conditions.hpp"
#include "engine/items/pack.hpp"
#include "engine/mode.hpp"
#include "engine/monsters/minds.hpp"
#include "engine/narration.hpp"
#include "engine/secrets.hpp"
#include "engine/senses.hpp"

namespace rl {
namespace {

constexpr int kStaggerChance = 60;

Cost bump(Game& game, Monster& monster) {
  if (monster.disguise) {
    provoke(game, monster);
  } else {
    game.mode->melee(game, game.hero, monster);
  }
  return Cost::Turn;
}

Cost walk_into_wall(Game& game, Pos wall) {
  game.memory.map[wall] = apparent_terrain(game, wall);  // The blind learn the way by touch.
  return refuse(game, "A wall is in the way.");
}

void describe_footing(Game& game) {
  const Terrain terrain = game.level.terrain[game.hero.pos];
  if (terrain == Terrain::StairsDown) say(game, "Stairs lead down from here.");
  if (terrain == Terrain::StairsUp) say(game, "Stairs lead up from here.");
}

Cost go(Game& game, Dir dir) {
  const Grid<Terrain>& terrain = game.level.terrain;
  const Pos to = game.hero.pos + dir;
  if (kind_of(terrain[to]).solid) return walk_into_wall(game, to);
  if (cuts_corner(terrain, game.hero.pos, to)) return refuse(game, "The corner is in the way.");
  if (Monster* monster = monster_at(game.level, to)) return bump(game, *monster);

  if (const Monster* gripper = gripper_of_hero(game)) {
    return refuse(game, formatted("{} has you in its grip.", name_of(game, *gripper)));
  }
  if (has(game.hero, Condition::Trapped)) {
    say(game, "You pull at your trapped leg.");
    return Cost::Turn;
  }
  step_onto(game, game.hero, to);
  if (game.hero.pos == to && !game.next_depth && game.status == Status::Playing) {
    pick_up_in_passing(game);
    describe_footing(game);
  }
  return Cost::Turn;
}

}  // namespace

bool within_reach(const Game& game, const Creature& a, const Creature& b) {
  return distance(a.pos, b.pos) == 1 && !cuts_corner(game.level.terrain, a.pos, b.pos);
}

void step_onto(Game& game, Creature& creature, Pos cell) {
  creature.pos = cell;
  spring_trap(game, creature);
}

Cost perform(Game& game, Move command) {
  if (!has(game.hero, Condition::Confused) || !game.rng.percent(kStaggerChance))
    return go(game, command.dir);
  // A stagger takes the turn even if it ends at a wall, or the player could try again for free.
  say(game, "You stagger.");
  go(game, game.rng.pick(kAllDirs));
  return Cost::Turn;
}

}  // namespace rl
