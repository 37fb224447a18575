#pragma once

#include <functional>

#include "engine/state/game.hpp"
#include "protocol/command.hpp"
#include "protocol/view.hpp"

namespace rl {

// One command of a heist, and all that lies on either side of it.
struct HeistMove {
  const Game& before;
  const PlayerView& shown;  // As the command was chosen.
  const Command& command;
  const Events& events;
  const Game& after;

  const HeistView& marks() const { return *shown.heist; }
  bool changed_floor() const { return before.depth != after.depth; }
  // A monster of `after`, as it was. Null if it has only just come.
  const Monster* formerly(const Monster& monster) const;
};

// The bots and the random player take turns with a hardy hero, whose terms, floor, purse, boons and
// alarm the seed picks, and who is now and then put down somewhere else. It stops at the first
// failure.
void play_heist(int seed, int commands, const std::function<void(const HeistMove&)>& check);

}  // namespace rl
