#pragma once

#include <string>

#include "app/reel.hpp"

namespace rl {

// A game that branches off a run. It has no run of its own, so nothing of it is saved or scored.
class Practice {
 public:
  // After that many of the reel's commands, or if the game was over by then, from before it went
  // wrong. `level` is the text of the run's file, if it has one.
  Practice(Reel reel, int commands, std::string level);

  void play(const Command& command);

  // Each makes a new session().
  void try_again();  // From before the latest trouble, but no earlier than this try began.
  void go_further_back();

  const Session& session() const { return session_; }
  const std::string& level() const { return level_; }
  bool can_go_further_back() const { return start_ > earliest_; }
  Events opening() const;

 private:
  void begin_at(int commands);

  Reel reel_;
  std::string level_;
  Session session_;
  int start_ = 0;
  int earliest_;  // That a try can begin.
  int branch_;    // Where the player first left the run.
};

}  // namespace rl
