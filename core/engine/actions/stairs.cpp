#include "engine/actions/stairs.hpp"

#include "engine/combat/conditions.hpp"
#include "engine/perception/narration.hpp"
#include "engine/perception/senses.hpp"
#include "engine/state/ruleset.hpp"
#include "engine/story/chapters.hpp"
#include "engine/story/facts.hpp"
#include "engine/world/ground.hpp"
#include "engine/world/placement.hpp"

namespace rl {
namespace {

std::optional<std::string> why_not_take(const Game& game, Terrain stairs) {
  if (game.level.terrain[game.hero.pos] != stairs)
    return fmt::format("There are no {} here.", kind_of(stairs).name);
  if (has(game.hero, Condition::Levitating)) return "You are floating too high to use the stairs.";
  if (gripper_of_hero(game) != nullptr) return "You are held fast.";
  return std::nullopt;
}

// Anything may have come to stand there, on a level that has been played on before.
void make_room_for_hero(Game& game) {
  const Pos cell = game.hero.pos;
  if (!is_ground(game.level.terrain[cell])) {
    game.hero.pos = free_cell_near(game, cell).value_or(cell);
    if (game.hero.pos == cell) game.level.terrain[cell] = Terrain::Floor;
  }
  Monster* squatter = monster_at(game.level, game.hero.pos);
  if (squatter == nullptr) return;
  squatter->pos = free_cell_near(game, cell).value_or(cell);
  std::erase_if(game.level.monsters, [&](const Monster& one) { return one.pos == game.hero.pos; });
}

}  // namespace

void arrive_on(Game& game, Level level) {
  Memory blank{.map = Grid<Terrain>(level.terrain.size())};
  const Pos start = level.start;
  arrive_on(game, std::move(level), std::move(blank), start);
}

void arrive_on(Game& game, Level level, Memory memory, Pos cell) {
  game.level = std::move(level);
  game.hero.pos = cell;
  game.memory = std::move(memory);
  if (is_adventure(game)) make_room_for_hero(game);
  game.question.reset();
  const std::string& scenery = game.level.scenery.name;
  if (!scenery.empty() && game.turn > 0) say(game, fmt::format("You are in {}.", scenery));
  game.events.emplace_back(Arrived{});
  end_condition(game, game.hero, Condition::Trapped);
  game.rules->on_arrival(game);
  read_sign(game);
  look_around(game);
}

void enter_level(Game& game, int depth) {
  game.depth = depth;
  const Ruleset& rules = *game.rules;
  arrive_on(game, rules.level_on_route != nullptr ? rules.level_on_route(game)
                                                  : rules.level_at(game.seed, depth));
}

Cost perform(Game& game, Descend /*command*/) {
  if (auto reason = why_not_take(game, Terrain::StairsDown)) return refuse(game, *reason);
  if (is_adventure(game)) return refuse(game, why_exit_is_shut(game));
  if (game.depth == game.deepest) return refuse(game, "These stairs lead nowhere.");
  game.next_depth = game.depth + 1;
  say(game, fmt::format("You go down to depth {}.", game.depth + 1));
  return Cost::Turn;
}

Cost perform(Game& game, Ascend /*command*/) {
  if (auto reason = why_not_take(game, Terrain::StairsUp)) return refuse(game, *reason);
  if (game.rules->climb == nullptr || game.is_level_file())
    return refuse(game, "These stairs lead nowhere.");
  return game.rules->climb(game);
}

}  // namespace rl
