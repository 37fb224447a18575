#include "terminal/player.hpp"

namespace rl::practice_test {
namespace {

constexpr std::string_view kDen = "J: jabberwock, angered\n\n######\n#@..J#\n######\n";

// Slowly, since a key that seems to be held stops for danger.
bool press_until(Pty& pty, std::string_view key, const std::function<bool()>& is_done) {
  int waits = 0;
  return pty.wait_until([&] {
    if (is_done()) return true;
    if (waits++ % 60 == 0) pty.type(key);
    return false;
  });
}

TEST(PracticeInTerminal, LeavesTheDiskAloneEvenWhenItIsKilled) {
  const Player player(kDen);
  Pty pty(player.game());
  ASSERT_TRUE(says(pty, "HP"));
  ASSERT_TRUE(press_until(pty, ".", [&] { return pty.screen().shows("p try again"); }));
  auto files = player.home().files();
  std::erase_if(files, [](const auto& file) { return file.first.ends_with(".lock"); });

  pty.type("p");
  ASSERT_TRUE(says(pty, "PRACTICE: not scored, not saved"));
  ASSERT_TRUE(press_until(pty, ".", [&] { return pty.screen().shows("practice: not scored"); }));
  pty.signal(SIGTERM);
  EXPECT_EQ(pty.wait_for_status(), "exit 0");
  EXPECT_EQ(player.home().files(), files);
  EXPECT_EQ(player.run_list().finished.size(), 1U);
}

TEST(PracticeInTerminal, IsSpokenInTextMode) {
  const Player player(kDen);
  Pty pty(player.command({"--text", "--level", player.level_path(), "--seed", "1"}));
  const auto has_said = [&](std::string_view words) {
    return [&pty, words] { return pty.output().find(words) != std::string::npos; };
  };
  ASSERT_TRUE(pty.wait_until(has_said("To hear more")));
  ASSERT_TRUE(press_until(pty, ".", has_said("p try again (practice)"))) << pty.output();
  pty.type("p");
  EXPECT_TRUE(pty.wait_until(has_said("Practice, from turn 0"))) << pty.output();
  pty.type("Q");
  EXPECT_TRUE(pty.wait_until(has_said("Nothing here is scored or saved"))) << pty.output();
}

TEST(PracticeInTerminal, TakesOverARecordingThatIsDrawnForTheWindow) {
  const Player player;
  Pty pty(player.command({"watch", RUSHLIGHT_SOURCE_DIR
                          "/tests/fixtures/releases/v0_1_rules2/recordings/hoard-1-da6740b0.cast"}),
          {50, 22});
  ASSERT_TRUE(says(pty, "verified."));
  pty.type(" 5t");
  ASSERT_TRUE(says(pty, "PRACTICE"));
  pty.resize({110, 32});
  ASSERT_TRUE(says(pty, "not saved Q to retry or leave"));
  pty.type("Qk\r");
  ASSERT_TRUE(says(pty, "Paused"));
  pty.type("q");
  EXPECT_EQ(pty.wait_for_status(), "exit 0");
  EXPECT_THAT(player.home().files(), testing::IsEmpty());
}

}  // namespace
}  // namespace rl::practice_test
