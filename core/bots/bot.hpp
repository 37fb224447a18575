#pragma once

#include <memory>

#include "protocol/bot_options.hpp"
#include "protocol/command.hpp"
#include "protocol/view.hpp"

namespace rl {

// A player that sees only the view. It is good for one game, and makes the same choices everywhere.
class Bot {
 public:
  virtual ~Bot() = default;

  // The view must be of a game still being played, and follow from the bot's last choice.
  virtual Command choose(const PlayerView& view) = 0;
};

}  // namespace rl
