#pragma once

#include <cstdint>

#include "app/session.hpp"
#include "app/sim.hpp"
#include "bots/bot.hpp"

namespace rl {

// Tells when a game has stopped getting anywhere. Progress is a change of level, or more
// experience, gold or map than the hero has yet had on this level.
class StallWatch {
 public:
  static constexpr int kMostCommandsInATurn = 50;
  static constexpr int kMostTurnsWithoutProgress = 1000;
  static constexpr int kMostTurns = 200000;  // In case the progress goes round in circles.

  bool sees_stall(const PlayerView& view);  // Call it before each command.

 private:
  bool sees_progress(const PlayerView& view);

  int turn_ = 0;
  int commands_this_turn_ = 0;
  int turn_of_progress_ = 0;
  int depth_ = 0;
  int most_xp_ = 0;
  int most_gold_ = 0;
  int most_cells_known_ = 0;
};

// Until the game ends or stalls. The session is left there, to be looked at.
BotOutcome play_to_end(Session& session, Bot& bot);

// `mode` is one of available_modes(). Any but a heist ignores the terms.
BotOutcome play_seed(const ModeInfo& mode, std::uint64_t seed, Bot& bot,
                     const HeistTerms& terms = {});
// For a caller that watches each move.
Session session_for_bot(const ModeInfo& mode, std::uint64_t seed, const HeistTerms& terms = {});

}  // namespace rl
