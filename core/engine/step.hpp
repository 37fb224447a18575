#pragma once

#include "engine/state/game.hpp"
#include "protocol/command.hpp"

namespace rl {

// The opening's events wait in the game for take_events().
Game new_game(const Ruleset& rules, std::uint64_t seed, bool wizard = false, HeistTerms terms = {});

// A game of one level that someone has drawn, under a mode's rules.
struct Scenario {
  std::string title;  // Not empty.
  Goal goal = Goal::Exit;
  Level level;
};

Game new_game(const Ruleset& rules, Scenario scenario, std::uint64_t seed, bool wizard = false,
              HeistTerms terms = {});

// For rules that have a story.
Game new_adventure(std::shared_ptr<const Ruleset> rules, std::uint64_t seed, bool wizard = false,
                   HeistTerms terms = {});

// Begins one at any level, for a hero who has been through the others. All that `arrival` refers
// to must be of these rules.
Game join_adventure(std::shared_ptr<const Ruleset> rules, std::uint64_t seed, bool wizard,
                    int depth, Symbol cell, Checkpoint arrival, HeistTerms terms);

// Carries out the hero's command and, if it took time, everyone else's turn.
Events step(Game& game, const Command& command);

// The hero's part of that, as it is under rules with no `perform` of their own.
Cost perform_as_usual(Game& game, const Command& command);

Events take_events(Game& game);

}  // namespace rl
