#pragma once

#include <vector>

#include "app/replay.hpp"
#include "engine/state/game.hpp"

namespace rl {

// A run's commands, and the game as it was after any number of them. A few dozen copies of the game
// are kept as it is played through, so that no moment is far from one.
class Reel {
 public:
  explicit Reel(Rerun rerun);

  int length() const { return static_cast<int>(commands_.size()); }
  const Command& command(int index) const { return commands_[index]; }

  Session after(int count);
  void keep(int count, const Game& game);  // From one who is playing it through anyway.

  // So that the run goes another way.
  void cut_to(int count);
  void add(const Command& command) { commands_.push_back(command); }

 private:
  std::vector<Command> commands_;
  Events opening_;
  int gap_;
  std::vector<Game> copies_;  // After 0 commands, `gap_` commands, and so on.
};

}  // namespace rl
