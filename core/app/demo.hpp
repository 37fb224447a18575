#pragma once

#include <memory>
#include <optional>
#include <string>

#include "app/session.hpp"
#include "bots/bot.hpp"

namespace rl {

// A game that the careful bot plays for show. It has no run, so nothing of it is saved or scored.
// This is the App's only way to the bots.
class Demo {
 public:
  // In a heist with no calling given, the seed picks one.
  static Result<Demo> start(const ModeInfo& mode, std::string_view seed,
                            const std::optional<std::string>& calling = {});

  void play_a_move() { session_.play(bot_->choose(session_.view())); }
  const Session& session() const { return session_; }

 private:
  Demo(Session session, std::unique_ptr<Bot> bot)
      : session_(std::move(session)), bot_(std::move(bot)) {}

  Session session_;
  std::unique_ptr<Bot> bot_;
};

}  // namespace rl
