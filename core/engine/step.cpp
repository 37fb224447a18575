#include "engine/step.hpp"

#include <utility>

#include "engine/air.hpp"
#include "engine/conditions.hpp"
#include "engine/ground.hpp"
#include "engine/harm.hpp"
#include "engine/items/equipment.hpp"
#include "engine/items/lore.hpp"
#include "engine/items/pack.hpp"
#include "engine/items/throwing.hpp"
#include "engine/items/using.hpp"
#include "engine/mode.hpp"
#include "engine/monsters/minds.hpp"
#include "engine/movement.hpp"
#include "engine/narration.hpp"
#include "engine/phasing.hpp"
#include "engine/questions.hpp"
#include "engine/secrets.hpp"
#include "engine/senses.hpp"
#include "engine/stairs.hpp"
#include "engine/stealth.hpp"
#include "engine/wizard.hpp"

namespace rl {
namespace {

Cost perform(Game& /*game*/, Wait /*command*/) { return Cost::Turn; }

Cost perform(Game& game, Quit /*command*/) {
  say(game, "You give up.");
  end_game(game, Status::Quit, "gave up");
  return Cost::Free;
}

bool is_playing(const Game& game) { return game.status == Status::Playing; }

// Brings the game to rest after something has happened.
void settle(Game& game) {
  std::erase_if(game.level.monsters, [](const Monster& monster) { return !monster.is_alive(); });
  if (question_is_moot(game)) game.question.reset();
  const std::optional<int> depth = std::exchange(game.next_depth, std::nullopt);
  if (depth && is_playing(game)) {
    enter_level(game, *depth);
  } else {
    look_around(game);
  }
}

void age(Game& game, Creature& creature) {
  if (!is_playing(game) || !creature.is_alive()) return;
  wear_off_conditions(game, creature);
  fall_if_unsupported(game, creature);
}

void play_out_turn(Game& game) {
  ++game.turn;
  // Monsters that arrive during the loop wait for the next turn.
  const std::size_t present = game.level.monsters.size();
  for (std::size_t i = 0; i < present && is_playing(game); ++i) {
    Monster& monster = game.level.monsters[i];
    if (monster.is_alive()) take_turn(game, monster);
  }
  if (is_playing(game)) stir_air(game);
  for (Monster& monster : game.level.monsters) age(game, monster);
  age(game, game.hero);
  if (is_playing(game)) game.mode->end_turn(game);
  settle(game);
}

// Lets the world move until it is the hero's turn again.
void pass_time(Game& game) {
  Hero& hero = game.hero;
  hero.mid_turn = has(hero, Condition::Hasted) && !hero.mid_turn && !is_helpless(hero);
  if (hero.mid_turn) return;
  play_out_turn(game);
  if (is_playing(game) && has(hero, Condition::Slowed)) play_out_turn(game);
  while (is_playing(game) && is_helpless(hero)) play_out_turn(game);
}

bool may_interrupt_question(const Command& command) {
  return std::holds_alternative<Answer>(command) || std::holds_alternative<Choose>(command) ||
         std::holds_alternative<Quit>(command);
}

}  // namespace

Game new_game(const Mode& mode, std::uint64_t seed, bool wizard) {
  Game game{.mode = &mode, .seed = seed, .wizard = wizard, .rng = Rng::stream(seed, "play")};
  game.lore = deal_lore(mode.content, seed);
  mode.outfit_hero(game);
  say(game, std::string(mode.info.opening));
  enter_level(game, 1);
  return game;
}

Events step(Game& game, const Command& command) {
  if (!is_playing(game)) {
    say(game, "The game is over.");
  } else if (game.question && !may_interrupt_question(command)) {
    say(game, "Answer the question first.");
  } else {
    const Cost cost =
        std::visit([&](const auto& chosen) { return perform(game, chosen); }, command);
    settle(game);
    if (is_playing(game) && (cost == Cost::Turn || is_helpless(game.hero))) pass_time(game);
  }
  return take_events(game);
}

Events take_events(Game& game) { return std::exchange(game.events, {}); }

}  // namespace rl
