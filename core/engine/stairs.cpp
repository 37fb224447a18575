#include "engine/stairs.hpp"

#include "engine/mode.hpp"
#include "engine/narration.hpp"
#include "engine/senses.hpp"

namespace rl {

void arrive_on(Game& game, Level level) {
  game.level = std::move(level);
  game.hero.pos = game.level.start;
  game.memory = {.map = Grid<Terrain>(game.level.terrain.size())};
  game.events.emplace_back(Arrived{});
  look_around(game);
}

void enter_level(Game& game, int depth) {
  game.depth = depth;
  arrive_on(game, game.mode->build_level(game.seed, depth));
}

Cost perform(Game& game, Descend /*command*/) {
  if (game.level.terrain[game.hero.pos] != Terrain::StairsDown) {
    return refuse(game, "There are no stairs down here.");
  }
  enter_level(game, game.depth + 1);
  say(game, formatted("You go down to depth {}.", game.depth));
  return Cost::Turn;
}

}  // namespace rl
