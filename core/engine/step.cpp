#include "engine/step.hpp"

#include <utility>

#include "engine/actions/movement.hpp"
#include "engine/actions/questions.hpp"
#include "engine/actions/stairs.hpp"
#include "engine/actions/wizard.hpp"
#include "engine/combat/conditions.hpp"
#include "engine/combat/damage.hpp"
#include "engine/items/equipment.hpp"
#include "engine/items/identification.hpp"
#include "engine/items/pack.hpp"
#include "engine/items/throwing.hpp"
#include "engine/items/using.hpp"
#include "engine/monsters/duties.hpp"
#include "engine/monsters/locomotion.hpp"
#include "engine/monsters/targets.hpp"
#include "engine/perception/narration.hpp"
#include "engine/perception/senses.hpp"
#include "engine/perception/stealth.hpp"
#include "engine/state/ruleset.hpp"
#include "engine/story/chapters.hpp"
#include "engine/story/facts.hpp"
#include "engine/story/teller.hpp"
#include "engine/world/clouds.hpp"
#include "engine/world/goals.hpp"
#include "engine/world/ground.hpp"
#include "engine/world/phasing.hpp"
#include "engine/world/secrets.hpp"

namespace rl {
namespace {

Cost perform(Game& game, Wait /*command*/) {
  game.rules->on_wait(game);
  return Cost::Turn;
}

Cost perform(Game& game, Quit /*command*/) {
  say(game, "You give up.");
  end_game(game, Status::Quit, "gave up");
  return Cost::Free;
}

Cost perform(Game& game, Act /*command*/) {
  return refuse(game, "There are no such tricks in this game.");
}

bool is_playing(const Game& game) { return game.status == Status::Playing; }

// Brings the game to rest after something has happened.
void settle(Game& game) {
  if (is_adventure(game)) return follow_story(game);
  clear_away_the_dead(game.level);
  if (question_is_moot(game)) game.question.reset();
  const std::optional<int> depth = std::exchange(game.next_depth, std::nullopt);
  if (depth && is_playing(game)) {
    enter_level(game, *depth);
  } else {
    win_if_goal_is_met(game);
    look_around(game);
  }
}

// Those that stand apart from the fighting behave alike in every mode.
void give_turn_to(Game& game, Monster& monster) {
  if (std::exchange(monster.spent, false)) return;
  if (!stands_apart(monster)) return game.rules->monster_turn(game, monster);
  if (!is_helpless(monster)) stroll(game, monster);
}

void age(Game& game, Creature& creature) {
  if (!is_playing(game) || !creature.is_alive()) return;
  wear_off_conditions(game, creature);
  fall_if_unsupported(game, creature);
}

void play_out_turn(Game& game) {
  ++game.turn;
  if (game.rules->perform == nullptr) choose_targets(game);
  // Monsters that arrive during the loop wait for the next turn.
  const std::size_t present = game.level.monsters.size();
  for (std::size_t i = 0; i < present && is_playing(game); ++i) {
    Monster& monster = game.level.monsters[i];
    if (monster.is_alive()) give_turn_to(game, monster);
  }
  if (is_playing(game)) advance_clouds(game);
  for (Monster& monster : game.level.monsters) age(game, monster);
  age(game, game.hero);
  if (is_playing(game)) game.rules->end_turn(game);
  note_turn(game);
  settle(game);
}

// An author's rules or monsters could keep the hero down for ever.
void lie_helpless(Game& game) {
  for (int turns = 1; is_playing(game) && is_helpless(game.hero); ++turns) {
    play_out_turn(game);
    if (is_adventure(game) && turns >= kLongestHelplessness) end_helplessness(game, game.hero);
  }
}

// Lets the world move until it is the hero's turn again.
void pass_time(Game& game) {
  Hero& hero = game.hero;
  hero.mid_turn = has(hero, Condition::Hasted) && !hero.mid_turn && !is_helpless(hero);
  if (hero.mid_turn) return;
  play_out_turn(game);
  if (is_playing(game) && has(hero, Condition::Slowed)) play_out_turn(game);
  lie_helpless(game);
}

// The first move on an adventure's level is the hero's, as it is after a restart.
bool has_begun_a_chapter_since(const Game& game, std::ptrdiff_t first_event) {
  const auto is_arrival = [](const Event& event) { return std::holds_alternative<Arrived>(event); };
  return is_adventure(game) &&
         std::any_of(game.events.begin() + first_event, game.events.end(), is_arrival);
}

std::optional<std::string_view> why_not_now(const Game& game, const Command& command) {
  const Features& features = mode_of(game).features;
  if (!is_playing(game) && !is_one_of<PlayOn>(command)) return "The game is over.";
  if (game.question && !is_one_of<Answer, Choose, Quit>(command))
    return "Answer the question first.";
  if (!features.phasing && is_one_of<Phase>(command)) return "There is no phasing in this game.";
  if (!features.stealth && is_one_of<ToggleVeil>(command)) return "There is no veil in this game.";
  const auto* move = std::get_if<Move>(&command);
  if (!features.diagonals && move != nullptr && is_diagonal(move->dir))
    return "You can only move north, south, east or west.";
  return std::nullopt;
}

Game hero_at_the_gate(const Ruleset& rules, std::uint64_t seed, bool wizard, HeistTerms terms) {
  Game game{.rules = &rules,
            .seed = seed,
            .wizard = wizard,
            .terms = std::move(terms),
            .goal = rules.goal,
            .deepest = rules.deepest,
            .rng = Rng::stream(seed, "play"),
            .depth = 1};
  game.identities = deal_identities(rules.content, seed);
  rules.outfit_hero(game);
  return game;
}

Game before_first_chapter(std::shared_ptr<const Ruleset> rules, std::uint64_t seed, bool wizard,
                          HeistTerms terms) {
  Game game = hero_at_the_gate(*rules, seed, wizard, std::move(terms));
  game.title = rules->story->title;
  game.own_rules = std::move(rules);
  return game;
}

void begin_at(Game& game, int depth, Symbol cell) {
  enter_chapter(game, depth, cell);
  settle(game);
  lie_helpless(game);
}

}  // namespace

Game new_game(const Ruleset& rules, std::uint64_t seed, bool wizard, HeistTerms terms) {
  Game game = hero_at_the_gate(rules, seed, wizard, std::move(terms));
  say(game, std::string(rules.info.opening));
  enter_level(game, 1);
  return game;
}

Game new_game(const Ruleset& rules, Scenario scenario, std::uint64_t seed, bool wizard,
              HeistTerms terms) {
  Game game = hero_at_the_gate(rules, seed, wizard, std::move(terms));
  game.title = std::move(scenario.title);
  game.goal = scenario.goal;
  game.deepest = 1;
  say(game, fmt::format("{}. {}", game.title, statement_of(game.goal)));
  arrive_on(game, std::move(scenario.level));
  return game;
}

Game new_adventure(std::shared_ptr<const Ruleset> rules, std::uint64_t seed, bool wizard,
                   HeistTerms terms) {
  Game game = before_first_chapter(std::move(rules), seed, wizard, std::move(terms));
  show_page(game, game.title, game.rules->story->intro);
  begin_at(game, 1, kNoSymbol);
  return game;
}

Game join_adventure(std::shared_ptr<const Ruleset> rules, std::uint64_t seed, bool wizard,
                    int depth, Symbol cell, Checkpoint arrival, HeistTerms terms) {
  Game game = before_first_chapter(std::move(rules), seed, wizard, std::move(terms));
  game.hero = std::move(arrival.hero);
  game.identities = std::move(arrival.identities);
  game.counters = std::move(arrival.counters);
  begin_at(game, depth, cell);
  return game;
}

Cost perform_as_usual(Game& game, const Command& command) {
  return std::visit([&](const auto& chosen) { return perform(game, chosen); }, command);
}

Events step(Game& game, const Command& command) {
  if (const std::optional<std::string_view> reason = why_not_now(game, command)) {
    say(game, std::string(*reason));
    return take_events(game);
  }
  const std::ptrdiff_t first_event = std::ssize(game.events);
  const Cost cost =
      (game.rules->perform != nullptr ? game.rules->perform : perform_as_usual)(game, command);
  const bool was_playing = is_playing(game);
  settle(game);
  const bool is_answered = cost == Cost::Turn && !has_begun_a_chapter_since(game, first_event);
  if (is_playing(game) && (is_answered || is_helpless(game.hero))) {
    pass_time(game);
  } else if (was_playing && cost == Cost::Turn) {
    ++game.turn;  // The winning move counts, though nobody gets to answer it.
  }
  return take_events(game);
}

Events take_events(Game& game) { return std::exchange(game.events, {}); }

}  // namespace rl
