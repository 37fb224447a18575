#include <gmock/gmock.h>

#include "app/app.hpp"
#include "records/storage.hpp"

namespace rl {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

// The bot has just begun the Tutorial.
class WatchingABot : public testing::Test {
 protected:
  WatchingABot() {
    app.script().collect_events();
    begin();
  }

  void begin() { app.input("l\rjjj\rjjjj\r", now); }

  void watch_for(Millis span) {
    const Millis end = now + span;
    while (app.next_tick() && *app.next_tick() <= end) {
      now = std::max(now, *app.next_tick());
      app.tick(now);
      app.save();
    }
    now = end;
  }

  std::string shown() {
    std::string text;
    for (const std::string& row : app.screen()) text += row + '\n';
    return text;
  }

  MemoryStorage storage;
  App app = std::move(*App::start({.speaks = true, .storage = &storage}, {80, 24}));
  Millis now = 1000;
};

TEST_F(WatchingABot, GoesAtAWatchablePaceToTheEndAndLeavesNoTrace) {
  watch_for(2000);
  EXPECT_THAT(shown(), AllOf(HasSubstr("The bot is playing"), HasSubstr("Depth 1"),
                             Not(HasSubstr("Turn 0"))));
  watch_for(600'000);
  EXPECT_THAT(shown(), HasSubstr("The bot has won"));
  EXPECT_FALSE(app.next_tick());
  EXPECT_THAT(storage.list(), IsEmpty());
  EXPECT_THAT(app.script().take_events(), IsEmpty());
}

TEST_F(WatchingABot, EndsAtAnyKeyOrClickButNotAtAMovingMouse) {
  app.input("\x1b[<35;10;10M", now);
  for (const std::string_view bytes : {"l", "C", "\r", "\x1b[A", "\x1b[<0;10;10M\x1b[<0;10;10m"}) {
    watch_for(1000);
    ASSERT_THAT(shown(), HasSubstr("The bot is playing"));
    app.input(bytes, now);
    EXPECT_THAT(shown(), HasSubstr("> Play Heist"));
    EXPECT_FALSE(app.next_tick());
    begin();
  }
  app.controls().press_button("Back", now);
  EXPECT_THAT(shown(), HasSubstr("> Play Heist"));
  EXPECT_THAT(storage.list(), IsEmpty());
}

TEST_F(WatchingABot, IsNoGameToAScriptAndGivesWayToOne) {
  EXPECT_THAT(app.script().act(R"({"do":"wait"})"), HasSubstr("no game is open"));
  app.script().new_game({.mode = "arena"});
  watch_for(5000);
  EXPECT_THAT(shown(), AllOf(HasSubstr("Turn 0"), Not(HasSubstr("The bot"))));
}

TEST_F(WatchingABot, IsAnnouncedOnceAndNotReadOut) {
  EXPECT_EQ(app.take_speech(), "The bot is playing. Esc returns.\n");
  watch_for(1000);
  EXPECT_FALSE(app.is_busy());
  EXPECT_EQ(app.take_speech(), "");
}

}  // namespace
}  // namespace rl
