#pragma once

#include "engine/state/game.hpp"

// A monster that is winning may offer, once, to leave for half the hero's gold.
namespace rl {

// Hunting the hero, near and in sight. One bribe buys off them all.
bool is_in_the_mob(const Game& game, const Monster& monster);

// Whether half the purse is at least `least`, and the monster and the hero are free to talk.
bool could_offer_bribe(const Game& game, const Monster& monster, int least);

// `odds` is the hero's chance in 100 of winning the fight instead.
void offer_bribe(Game& game, Monster& monster, int odds);

QuestionView ask_for_bribe(const Game& game, const Question& question);
Cost pay_bribe(Game& game, const Question& question, char choice);
Cost refuse_bribe(Game& game, const Question& question);

}  // namespace rl
