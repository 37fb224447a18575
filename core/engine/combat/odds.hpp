#pragma once

#include "engine/state/game.hpp"

namespace rl {

// The chance in 100, to the nearest 5, that wins(rng) is true. A fight is tried out with the real
// rules, on dice of its own so that asking changes nothing.
template <class Trial>
int odds_by_trial(Trial wins) {
  constexpr int kTrials = 200;
  Rng rng = Rng::stream(0, "odds");
  int won = 0;
  for (int trial = 0; trial < kTrials; ++trial) won += wins(rng) ? 1 : 0;
  return (won * 100 / kTrials + 2) / 5 * 5;
}

// The hero's chance of winning a fight to the death with this monster and the mob at its back, if
// they strike first.
int odds_of_winning(const Game& game, const Monster& monster);

}  // namespace rl
