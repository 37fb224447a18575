#include "engine/actions/movement.hpp"

#include "engine/actions/pedlar.hpp"
#include "engine/combat/conditions.hpp"
#include "engine/monsters/awareness.hpp"
#include "engine/perception/narration.hpp"
#include "engine/perception/senses.hpp"
#include "engine/state/ruleset.hpp"
#include "engine/world/ground.hpp"
#include "engine/world/phasing.hpp"

namespace rl {
namespace {

constexpr int kStaggerChance = 60;

enum class Gait : std::uint8_t { Walking, Phasing, Staggering };

Cost ask(Game& game, Question::Topic topic, Pos about) {
  game.question = {.topic = topic, .about = about};
  return Cost::Free;
}

Cost bump(Game& game, Monster& monster, Gait gait) {
  if (!within_reach(game, game.hero, monster))
    return refuse(game, "Something is in the way, and there is no fighting in rock.");
  if (has(monster, Trait::Bystander))
    return refuse(game, fmt::format("{} is in the way.", name_of(game, monster)));
  if (has(monster, Trait::Trades))
    return gait == Gait::Staggering ? Cost::Turn : greet_trader(game, monster);
  if (monster.disguise) {
    provoke(game, monster, game.hero);
  } else {
    game.rules->melee(game, game.hero, monster);
  }
  return Cost::Turn;
}

Cost walk_into_obstacle(Game& game, Pos cell, Gait gait) {
  const Terrain felt = game.memory.map[cell] = apparent_terrain(game, cell);  // Blind or not.
  if (felt == Terrain::Brazier && gait == Gait::Walking)
    return ask(game, Question::Topic::Topple, cell);
  return refuse(game, fmt::format("{} is in the way.", with_article(kind_of(felt).name)));
}

void advance(Game& game, Pos to) {
  step_onto(game, game.hero, to);
  if (game.hero.pos != to || game.next_depth || game.status != Status::Playing) return;
  game.rules->on_step(game);
  read_sign(game);
  const Terrain terrain = game.level.terrain[to];
  if (terrain == Terrain::StairsDown && game.depth < game.deepest) {
    say(game, "Stairs lead down from here.");
    game.events.emplace_back(OnStairs{});
  }
  if (terrain == Terrain::StairsUp) say(game, "Stairs lead up from here.");
}

Cost go(Game& game, Dir dir, Gait gait) {
  const Grid<Terrain>& terrain = game.level.terrain;
  const Pos to = game.hero.pos + dir;
  const TerrainKind& ahead = kind_of(terrain[to]);
  if (is_in_rock(game, game.hero) || (gait == Gait::Phasing && ahead.solid)) {
    if (!inside_of(game.level).contains(to))
      return refuse(game, "The outer wall cannot be passed.");
  } else if (ahead.solid) {
    return walk_into_obstacle(game, to, gait);
  } else if (cuts_corner(terrain, game.hero.pos, to)) {
    return refuse(game, "The corner is in the way.");
  }
  if (Monster* monster = monster_at(game.level, to)) return bump(game, *monster, gait);

  if (const Monster* gripper = gripper_of_hero(game)) {
    return refuse(game, fmt::format("{} has you in its grip.", name_of(game, *gripper)));
  }
  if (has(game.hero, Condition::Trapped)) {
    say(game, "You pull at your trapped leg.");
    return Cost::Turn;
  }
  if (ahead.bottomless && !is_airborne(game.hero) && gait != Gait::Staggering) {
    if (game.depth == game.deepest) return refuse(game, "That chasm has no bottom.");
    return ask(game, Question::Topic::Leap, to);
  }
  advance(game, to);
  return Cost::Turn;
}

Cost go_if_steady(Game& game, Dir dir, Gait gait) {
  if (!has(game.hero, Condition::Confused) || !game.rng.percent(kStaggerChance))
    return go(game, dir, gait);
  // A stagger takes the turn even if it ends at a wall, or the player could try again for free.
  say(game, "You stagger.");
  go(game, game.rng.pick(kAllDirs), Gait::Staggering);
  return Cost::Turn;
}

}  // namespace

bool within_reach(const Game& game, const Creature& a, const Creature& b) {
  return distance(a.pos, b.pos) == 1 && !cuts_corner(game.level.terrain, a.pos, b.pos) &&
         !is_in_rock(game, a) && !is_in_rock(game, b);
}

Cost perform(Game& game, Move command) { return go_if_steady(game, command.dir, Gait::Walking); }
Cost perform(Game& game, Phase command) { return go_if_steady(game, command.dir, Gait::Phasing); }

}  // namespace rl
