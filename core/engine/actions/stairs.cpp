#include "engine/actions/stairs.hpp"

#include "engine/combat/conditions.hpp"
#include "engine/perception/narration.hpp"
#include "engine/perception/senses.hpp"
#include "engine/state/ruleset.hpp"
#include "engine/world/ground.hpp"

namespace rl {
namespace {

std::optional<std::string> why_not_take(const Game& game, Terrain stairs) {
  if (game.level.terrain[game.hero.pos] != stairs)
    return fmt::format("There are no {} here.", kind_of(stairs).name);
  if (has(game.hero, Condition::Levitating)) return "You are floating too high to use the stairs.";
  if (gripper_of_hero(game) != nullptr) return "You are held fast.";
  return std::nullopt;
}

}  // namespace

void arrive_on(Game& game, Level level) {
  game.level = std::move(level);
  game.hero.pos = game.level.start;
  game.memory = {.map = Grid<Terrain>(game.level.terrain.size())};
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
  arrive_on(game, game.rules->level_at(game.seed, depth));
}

Cost perform(Game& game, Descend /*command*/) {
  if (auto reason = why_not_take(game, Terrain::StairsDown)) return refuse(game, *reason);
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
