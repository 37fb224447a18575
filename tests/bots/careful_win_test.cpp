#include <gmock/gmock.h>

#include "app/bot_game.hpp"
#include "bots/bots.hpp"
#include "records/storage.hpp"
#include "support/sweep.hpp"
#include "support/visit.hpp"

namespace rl {
namespace {

// Its commands as JSON, until it has won, lost, stalled or given `most` of them.
std::vector<std::string> careful_game(Session& session, std::size_t most) {
  const auto bot = make_bot(*session.view().mode, BotStyle::Careful);
  std::vector<std::string> commands;
  StallWatch watch;
  while (!session.view().ending && commands.size() < most && !watch.sees_stall(session.view())) {
    session.play(bot->choose(session.view()));
    commands.push_back(command_to_json(session.last_command()));
  }
  return commands;
}

// Seed 1 is one that it wins. The slow builds follow it only for the first few levels.
TEST(CarefulBot, WinsDescentFromTheTitleToTheVictoryScreen) {
  Session session = Session::start("descent", "1").value();
  const std::vector<std::string> commands = careful_game(session, kFullSweep ? 100'000 : 1500);

  MemoryStorage storage;
  Visit visit(storage, {});
  ASSERT_THAT(visit.screen(), testing::HasSubstr("> Play Heist"));
  visit.app.script().new_game({.mode = "descent", .seed = "1"});
  for (const std::string& command : commands) visit.app.script().act(command);
  EXPECT_EQ(visit.app.script().view(), session.view_line());
  if (!kFullSweep) return;
  EXPECT_THAT(visit.screen(), testing::HasSubstr("DAYLIGHT"));
  EXPECT_THAT(visit.screen(), testing::HasSubstr("escaped with the Amulet"));
}

}  // namespace
}  // namespace rl
