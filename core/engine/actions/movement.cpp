#include "engine/actions/movement.hpp"

#include "engine/actions/mechanisms.hpp"
#include "engine/actions/pedlar.hpp"
#include "engine/combat/conditions.hpp"
#include "engine/monsters/awareness.hpp"
#include "engine/perception/narration.hpp"
#include "engine/perception/senses.hpp"
#include "engine/state/ruleset.hpp"
#include "engine/story/chapters.hpp"
#include "engine/story/facts.hpp"
#include "engine/story/talks.hpp"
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

// What trying to leave costs, if the hero cannot.
std::optional<Cost> strain_to_leave(Game& game) {
  if (const Monster* gripper = gripper_of_hero(game))
    return refuse(game, fmt::format("{} has you in its grip.", name_of(game, *gripper)));
  if (!has(game.hero, Condition::Trapped)) return std::nullopt;
  say(game, "You pull at your trapped leg.");
  return Cost::Turn;
}

Cost bump(Game& game, Monster& monster, Gait gait) {
  if (!within_reach(game, game.hero, monster))
    return refuse(game, "Something is in the way, and there is no fighting in rock.");
  if (has_talk(game, *monster.kind) && gait != Gait::Staggering) {
    game.next_talk = monster.kind->id;
    if (talk_named(game, game.next_talk) != nullptr) return Cost::Free;
    return refuse(game, fmt::format("{} has nothing to say.", name_of(game, monster)));
  }
  if (has(monster, Trait::Bystander))
    return refuse(game, fmt::format("{} is in the way.", name_of(game, monster)));
  if (has(monster, Trait::Trades))
    return gait == Gait::Staggering ? Cost::Turn : greet_trader(game, monster);
  if (monster.side == Side::Hero && is_adventure(game) &&
      is_ground(game.level.terrain[game.hero.pos]) && is_ground(game.level.terrain[monster.pos])) {
    if (const std::optional<Cost> cost = strain_to_leave(game)) return *cost;
    change_places(game, monster);
  } else if (monster.disguise) {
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

Cost work_mechanism(Game& game, Dir dir) {
  const Pos to = game.hero.pos + dir;
  const Terrain terrain = game.level.terrain[to];
  if (is_lever(terrain)) return pull_lever(game, to);
  if (cuts_corner(game.level.terrain, game.hero.pos, to))
    return refuse(game, "The corner is in the way.");
  if (const std::optional<Cost> cost = strain_to_leave(game)) return *cost;
  if (!(is_crate(terrain) ? push_crate(game, dir) : unlock(game, to))) return Cost::Free;
  advance(game, to);
  return Cost::Turn;
}

// True if that is all that comes of the move: an author's rule takes the place of a mere bump.
bool touch(Game& game, Pos cell) {
  if (!awaits_touch(game, cell)) return false;
  note(game, {.kind = Happening::Kind::Touch, .at = cell});
  const Terrain terrain = game.level.terrain[cell];
  const Monster* monster = monster_at(game.level, cell);
  if (monster != nullptr) return has(*monster, Trait::Bystander) && !has_talk(game, *monster->kind);
  return kind_of(terrain).solid && !is_worked_by_hand(terrain) &&
         key_for(game.level, cell) == nullptr;
}

bool slips_between_wards(const Grid<Terrain>& terrain, Pos from, Pos to) {
  return kind_of(terrain[{from.x, to.y}]).warded && kind_of(terrain[{to.x, from.y}]).warded;
}

Cost go(Game& game, Dir dir, Gait gait) {
  const Grid<Terrain>& terrain = game.level.terrain;
  const Pos to = game.hero.pos + dir;
  const TerrainKind& ahead = kind_of(terrain[to]);
  if (gait == Gait::Walking && touch(game, to)) return Cost::Free;
  const bool is_mechanism = is_worked_by_hand(terrain[to]) || key_for(game.level, to) != nullptr;
  if (is_mechanism && gait != Gait::Staggering) return work_mechanism(game, dir);

  const bool phases = is_in_rock(game, game.hero) || (gait == Gait::Phasing && ahead.solid);
  if (ahead.warded || (ahead.solid && !phases)) return walk_into_obstacle(game, to, gait);
  if (!inside_of(game.level).contains(to)) return refuse(game, "The outer wall cannot be passed.");
  if (phases ? slips_between_wards(terrain, game.hero.pos, to)
             : cuts_corner(terrain, game.hero.pos, to))
    return refuse(game, "The corner is in the way.");

  if (Monster* monster = monster_at(game.level, to)) return bump(game, *monster, gait);
  if (const std::optional<Cost> cost = strain_to_leave(game)) return *cost;
  if (ahead.bottomless && !is_airborne(game.hero) && gait != Gait::Staggering) {
    if (!chasms_lead_down(game)) return refuse(game, "That chasm has no bottom.");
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

void advance(Game& game, Pos to) {
  step_onto(game, game.hero, to);
  if (game.hero.pos != to || game.next_depth || game.status != Status::Playing) return;
  game.rules->on_step(game);
  read_sign(game);
  const Terrain terrain = game.level.terrain[to];
  if (terrain == Terrain::StairsDown && is_adventure(game)) {
    if (std::string reason = why_exit_is_shut(game); !reason.empty()) say(game, std::move(reason));
  } else if (terrain == Terrain::StairsDown && game.depth < game.deepest) {
    say(game, "Stairs lead down from here.");
    game.events.emplace_back(OnStairs{});
  }
  if (terrain == Terrain::StairsUp) say(game, "Stairs lead up from here.");
}

void change_places(Game& game, Monster& ally) {
  advance(game, std::exchange(ally.pos, game.hero.pos));
}

bool is_free_to_leave(const Game& game) {
  return gripper_of_hero(game) == nullptr && !has(game.hero, Condition::Trapped);
}

bool within_reach(const Game& game, const Creature& a, const Creature& b) {
  return distance(a.pos, b.pos) == 1 && !cuts_corner(game.level.terrain, a.pos, b.pos) &&
         !is_in_rock(game, a) && !is_in_rock(game, b);
}

Cost perform(Game& game, Move command) { return go_if_steady(game, command.dir, Gait::Walking); }
Cost perform(Game& game, Phase command) { return go_if_steady(game, command.dir, Gait::Phasing); }

}  // namespace rl
