#include "engine/step.hpp"

#include <utility>

#include "engine/minds.hpp"
#include "engine/mode.hpp"
#include "engine/movement.hpp"
#include "engine/narration.hpp"
#include "engine/senses.hpp"
#include "engine/stairs.hpp"

namespace rl {
namespace {

Cost perform(Game& /*game*/, Wait /*command*/) { return Cost::Turn; }

Cost perform(Game& game, Quit /*command*/) {
  say(game, "You give up.");
  game.status = Status::Quit;
  game.cause = "gave up";
  return Cost::Free;
}

void play_out_turn(Game& game) {
  ++game.turn;
  // Monsters that arrive during the loop wait for the next turn.
  const std::size_t present = game.level.monsters.size();
  for (std::size_t i = 0; i < present && game.status == Status::Playing; ++i) {
    Monster& monster = game.level.monsters[i];
    if (monster.is_alive()) take_turn(game, monster);
  }
  if (game.status == Status::Playing) game.mode->end_turn(game);
}

}  // namespace

Game new_game(const Mode& mode, std::uint64_t seed) {
  Game game{.mode = &mode, .seed = seed, .rng = Rng::stream(seed, "play")};
  mode.outfit_hero(game);
  enter_level(game, 1);
  say(game, std::string(mode.info.opening));
  return game;
}

Events step(Game& game, const Command& command) {
  if (game.status != Status::Playing) {
    say(game, "The game is over.");
    return take_events(game);
  }
  const Cost cost = std::visit([&](const auto& chosen) { return perform(game, chosen); }, command);
  look_around(game);
  if (cost == Cost::Turn) play_out_turn(game);
  std::erase_if(game.level.monsters, [](const Monster& monster) { return !monster.is_alive(); });
  return take_events(game);
}

Events take_events(Game& game) { return std::exchange(game.events, {}); }

}  // namespace rl
