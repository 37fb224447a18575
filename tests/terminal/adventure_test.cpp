#include <chrono>
#include <iterator>

#include "records/settings.hpp"
#include "terminal/player.hpp"

namespace rl {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string source_file(const std::string& name) {
  std::ifstream file(RUSHLIGHT_SOURCE_DIR "/" + name);
  return {std::istreambuf_iterator<char>(file), {}};
}

std::string candle_warden(std::string_view from = "", std::string_view to = "") {
  std::string text = source_file("tests/adventures/candle-warden.txt");
  return text.replace(text.find(from), from.size(), to);
}

bool shows(const Pty& pty, std::string_view text) {
  return words_on(pty.screen()).find(text) != std::string::npos;
}

// The game takes a key that comes on the heels of another for a slip, or for one held down.
void press_slowly(Pty& pty, std::string_view key) {
  const auto due = std::chrono::steady_clock::now() + std::chrono::milliseconds(450);
  pty.type(key);
  pty.wait_until([&] { return std::chrono::steady_clock::now() > due; });
}

testing::AssertionResult press_until(Pty& pty, std::string_view key, std::string_view text) {
  for (int count = 0; count < 40 && !shows(pty, text); ++count) press_slowly(pty, key);
  return says(pty, text);
}

// With seed 1, the warden falls to the third blow.
void reach_the_cellar(Pty& pty) {
  ASSERT_TRUE(says(pty, "The lamp at the gate has gone out."));
  ASSERT_TRUE(press_until(pty, "\r", "Turn 0"));
  ASSERT_TRUE(press_until(pty, "l", "The Cellar"));
}

Pty::Job drafting(const Player& player, const std::string& more = "--ascii") {
  return player.command({"--level", player.level_path(), "--seed", "1", "--reload", more});
}

TEST(Adventure, ResumesInItsSecondLevelAfterTheFileHasChanged) {
  const Player player(candle_warden());
  {
    Pty pty(player.game());
    ASSERT_NO_FATAL_FAILURE(reach_the_cellar(pty));
    pty.type("S");
    ASSERT_EQ(pty.wait_for_status(), "exit 0");
  }
  put(player.level_path(), "title: Something else\n#@>#\n");

  Pty pty(player.command({}));
  ASSERT_TRUE(says(pty, "Continue The Candle Warden"));
  pty.type("\r");
  ASSERT_TRUE(says(pty, kResumed));
  EXPECT_TRUE(says(pty, "The Cellar"));
  ASSERT_TRUE(press_until(pty, "l", "You carry the flame home."));
  ASSERT_TRUE(pty.wait_until([&] { return player.run_list().finished.size() == 1; }));
  const RunSummary run = player.run_list().finished.front();
  EXPECT_EQ(run.status, Status::Won);
  EXPECT_EQ(run.depth, 2);
  EXPECT_EQ(run.gold, 10);
}

TEST(Adventure, AnExampleIsCopiedFromTheTitleScreen) {
  Pty pty(Pty::rushlight({}));
  ASSERT_TRUE(says(pty, "Adventures"));
  for (const char* row : {"> Adventures", "> Make your own", "> Save High Water"}) {
    ASSERT_TRUE(press_until(pty, "j", row));
    press_slowly(pty, "\r");
  }
  ASSERT_TRUE(says(pty, "Saved as"));
  EXPECT_EQ(pty.folder().files()["high-water.txt"],
            source_file("examples/adventures/high-water.txt"));
}

TEST(Reload, RestartsTheLevelInPlayAndStoresNothing) {
  const Player player(candle_warden());
  Pty pty(drafting(player));
  ASSERT_NO_FATAL_FAILURE(reach_the_cellar(pty));
  put(player.level_path(), candle_warden("#@.$.>#", "#@$~$>#"));
  ASSERT_TRUE(says(pty, "@ $ ~ $ > #"));
  pty.type("i");
  EXPECT_TRUE(says(pty, "brass key"));

  // With a screen open over the map, and then after the end.
  put(player.level_path(), candle_warden("#@.$.>#", "#@>..$#"));
  ASSERT_TRUE(says(pty, "@ > . . $ #"));
  ASSERT_TRUE(press_until(pty, "l", "You carry the flame home."));
  put(player.level_path(), candle_warden("#@.$.>#", "#@$$$>#"));
  ASSERT_TRUE(says(pty, "@ $ $ $ > #"));

  pty.type("S");
  EXPECT_EQ(pty.wait_for_status(), "exit 0");
  EXPECT_THAT(player.home().files(), testing::IsEmpty());
}

TEST(Reload, FollowsEditorsThatRenameOrTruncate) {
  const Player player("#@.>#");
  Pty pty(drafting(player));
  ASSERT_TRUE(says(pty, "@ . > #"));

  put(player.export_path(), "#@$>#");
  std::filesystem::rename(player.export_path(), player.level_path());
  ASSERT_TRUE(says(pty, "@ $ > #"));

  put(player.level_path(), "");
  ASSERT_TRUE(says(pty, "there is no picture"));
  std::filesystem::remove(player.level_path());
  ASSERT_TRUE(says(pty, "The file cannot be read"));
  put(player.level_path(), "#@,>#");
  ASSERT_TRUE(says(pty, "@ , > #"));
  EXPECT_FALSE(shows(pty, "The file cannot"));

  // As on a disk that tells the time only roughly.
  put(player.export_path(), "#@~>#");
  last_write_time(player.export_path(), last_write_time(player.level_path()));
  std::filesystem::rename(player.export_path(), player.level_path());
  EXPECT_TRUE(says(pty, "@ ~ > #"));
}

TEST(Reload, ShowsMistakesOverTheOldGame) {
  const Player player("#@..>#");
  Pty pty(drafting(player));
  ASSERT_TRUE(says(pty, "@ . . > #"));
  put(player.level_path(), "x: trol\ny: 2 orcs\n#@xy>#");
  ASSERT_TRUE(says(pty, "line 1, column 4: unknown name"));
  EXPECT_TRUE(says(pty, "line 2, column 4: only items"));
  ASSERT_TRUE(press_until(pty, "\x1b", "@ . . > #"));
  pty.type("l");
  EXPECT_TRUE(says(pty, ". @ . > #"));
}

TEST(Reload, WaitsForAGoodSaveAndUsesThePlayersSettings) {
  const Player player("#.>#");
  FileStorage storage(player.home().path());
  ASSERT_FALSE(write_setting(storage, {"name", "Moth"}, "2026-01-01T00:00:00Z"));
  Pty pty(drafting(player));
  ASSERT_TRUE(says(pty, "the picture has no @"));
  put(player.level_path(), "#@>#");
  ASSERT_TRUE(says(pty, "@ > #"));
  EXPECT_TRUE(press_until(pty, "l", "Moth"));
}

TEST(Reload, WorksInTextMode) {
  const Player player("#@.>#");
  Pty pty(drafting(player, "--text"));
  const auto hears = [&](std::string_view text) {
    return pty.wait_until([&] { return pty.output().find(text) != std::string::npos; });
  };
  ASSERT_TRUE(hears("Stairs down: 2 east."));
  put(player.level_path(), "#@..>#\n#@#");
  ASSERT_TRUE(hears("line 2, column 2: a second at-sign"));
  put(player.level_path(), "x: trol\n#@@>#");
  ASSERT_TRUE(hears("The file has 2 problems."));
  put(player.level_path(), "#@..>#");
  EXPECT_TRUE(hears("Stairs down: 3 east."));
  EXPECT_THAT(pty.output(), Not(HasSubstr("\x1b")));
}

TEST(Reload, NeedsAFileAndAScreen) {
  const Player player;
  const std::string level = player.level_path();
  EXPECT_THAT(player.run({"--reload"}), HasSubstr("exit 2: rushlight: --reload needs a file"));
  EXPECT_THAT(player.run({"--reload", "--level", level, "headless"}),
              HasSubstr("exit 2: rushlight: --reload does not apply"));
  EXPECT_THAT(player.run({"--reload", "--level", level, "--mode", "chess"}),
              HasSubstr("exit 2: rushlight: unknown mode"));
  EXPECT_THAT(player.run({"--reload", "--level", level + "x"}), HasSubstr("No such file"));
}

}  // namespace
}  // namespace rl
