#include "support/careful_win.hpp"

#include "app/bot_game.hpp"
#include "bots/bots.hpp"

namespace rl {

CarefulWin find_careful_win() {
  constexpr int kMostTries = 30;
  for (int seed = 1; seed <= kMostTries; ++seed) {
    CarefulWin win{std::to_string(seed)};
    Session session = std::move(*Session::start("descent", win.seed));
    const auto bot = make_bot(*session.view().mode, BotStyle::Careful);
    StallWatch watch;
    while (session.view().status == Status::Playing && !watch.sees_stall(session.view())) {
      session.play(bot->choose(session.view()));
      win.commands.push_back(command_to_json(session.last_command()));
    }
    if (session.view().status == Status::Won) return win;
  }
  return {};
}

}  // namespace rl
