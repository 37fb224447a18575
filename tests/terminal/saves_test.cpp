#include <gmock/gmock.h>
#include <thread>

#include "base/random.hpp"
#include "terminal/player.hpp"

namespace rl {
namespace {

using testing::IsEmpty;

TEST(Saves, SurviveEveryWayOut) {
  const std::function<void(Pty&)> ways_out[] = {
      [](Pty& pty) { pty.type("\x03"); },    [](Pty& pty) { pty.type("\x1a"); },
      [](Pty& pty) { pty.signal(SIGTERM); }, [](Pty& pty) { pty.signal(SIGHUP); },
      [](Pty& pty) { pty.hang_up(); },
  };
  for (const auto& leave : ways_out) {
    const Player player;
    int column = 0;
    {
      Pty pty(player.game());
      ASSERT_TRUE(says(pty, kAtTheStart));
      column = hero_column(pty.screen()) + 3;
      pty.type("lll");
      ASSERT_TRUE(pty.wait_until([&] { return hero_column(pty.screen()) == column; }));
      leave(pty);
      ASSERT_THAT(pty.wait_for_status(), testing::AnyOf("exit 0", "stopped"));
      EXPECT_TRUE(player.has_saved_turn(3));
    }
    Pty again(player.game());
    ASSERT_TRUE(says(again, kResumed));
    EXPECT_EQ(hero_column(again.screen()), column);
  }
}

TEST(Saves, KeepAnOpenQuestionOpen) {
  const Player player("@..>\n0...\n....");
  Pty first(player.game());
  ASSERT_TRUE(says(first, kAtTheStart));
  first.type("j");
  ASSERT_TRUE(says(first, "Kick the brazier over?"));
  first.hang_up();
  ASSERT_EQ(first.wait_for_status(), "exit 0");

  Pty second(player.game());
  EXPECT_TRUE(says(second, "Kick the brazier over?"));
}

TEST(Saves, AreAtMostOneActionBehindAfterAKill) {
  constexpr int kRuns = 25;
  constexpr int kKillsPerRun = 8;
  Rng rng{6};
  for (int run = 0; run < kRuns; ++run) {
    const Player player;
    int least_column = 0;
    for (int kills = 0;; ++kills) {
      Pty pty(player.game());
      ASSERT_TRUE(pty.wait_until([&] { return hero_column(pty.screen()) > 0; }));
      const int resumed_at = hero_column(pty.screen());
      ASSERT_GE(resumed_at, least_column) << "run " << run << ", kill " << kills;
      if (kills == kKillsPerRun) break;

      for (int steps = rng.between(1, 6); steps > 0; --steps) {
        pty.type_at_once("l");
        std::this_thread::sleep_for(std::chrono::microseconds(rng.below(4000)));
      }
      pty.signal(SIGKILL);
      ASSERT_EQ(pty.wait_for_status(), "signal 9");
      ASSERT_THAT(player.run_list().troubles, IsEmpty());
      least_column = std::max(resumed_at, hero_column(pty.screen()) - 1);
    }
  }
}

TEST(Saves, HoldAllOfAJourneyThoughItsStepsShareThem) {
  const Player player("@" + std::string(30, '.'));
  Pty pty(player.game());
  ASSERT_TRUE(pty.wait_until([&] { return hero_column(pty.screen()) > 0; }));
  pty.type("gl");
  ASSERT_TRUE(says(pty, "It is a dead end."));
  EXPECT_TRUE(pty.wait_until([&] { return player.has_saved_turn(30); }));
}

TEST(Saves, HaveOneWriterAtATime) {
  const Player player;
  Pty first(player.game());
  ASSERT_TRUE(says(first, kAtTheStart));
  Pty second(player.game());
  EXPECT_TRUE(says(second, "open in another window"));

  first.type("l");
  ASSERT_TRUE(first.wait_until([&] { return player.has_saved_turn(1); }));
  first.signal(SIGKILL);
  ASSERT_EQ(first.wait_for_status(), "signal 9");
  Pty third(player.game());
  EXPECT_TRUE(says(third, kResumed));
}

}  // namespace
}  // namespace rl
