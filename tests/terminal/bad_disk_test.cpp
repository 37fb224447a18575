#include <gmock/gmock.h>
#include <sys/resource.h>

#include "base/text.hpp"
#include "storage/files.hpp"
#include "terminal/play.hpp"
#include "terminal/player.hpp"

namespace rl {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

enum class Step { Write, Sync, Rename };

// Fails at one step, for as long as a certain file exists.
class FailingDisk : public native::Disk {
 public:
  FailingDisk(Step step, Path trigger) : step_(step), trigger_(std::move(trigger)) {}

  std::optional<Error> create(const Path& path, std::string_view bytes) override {
    if (!fails(Step::Write)) return Disk::create(path, bytes);
    return Disk::create(path, bytes.substr(0, bytes.size() / 2)).value_or(fault_);
  }
  std::optional<Error> sync(const Path& path) override {
    return fails(Step::Sync) ? fault_ : Disk::sync(path);
  }
  std::optional<Error> rename(const Path& from, const Path& to) override {
    return fails(Step::Rename) ? fault_ : Disk::rename(from, to);
  }

 private:
  bool fails(Step step) const { return step == step_ && exists(trigger_); }

  Step step_;
  Path trigger_;
  Error fault_{"Disk on fire"};
};

Pty::Job game_on_failing_disk(const Player& player, Step step) {
  return [&player, step] {
    setenv("TERM", "xterm", 1);
    FileStorage storage(player.home().path(), std::make_unique<FailingDisk>(step, "broken"));
    (void)native::play_in_terminal({.game = {.seed = "1", .level = kCorridor}}, storage);
  };
}

// The game is started, and takes two steps while the disk is broken.
void walk_on_broken_disk(Pty& pty) {
  ASSERT_TRUE(says(pty, kResumed));
  put(pty.folder().path() / "broken", "");
  const int column = hero_column(pty.screen()) + 2;
  pty.type("ll");
  ASSERT_TRUE(pty.wait_until([&] { return hero_column(pty.screen()) == column; }));
}

TEST(Saves, OutliveAFailureToWriteSyncOrRename) {
  for (const Step step : {Step::Write, Step::Sync, Step::Rename}) {
    const Player player;
    player.walk_and_leave(2);
    const auto before = player.home().files();

    Pty pty(game_on_failing_disk(player, step));
    walk_on_broken_disk(pty);
    EXPECT_TRUE(says(pty, "Disk on fire"));
    pty.signal(SIGTERM);
    ASSERT_EQ(pty.wait_for_status(), "exit 0");
    EXPECT_THAT(pty.output(), HasSubstr("was not saved: Disk on fire"));
    EXPECT_EQ(player.home().files(), before);
    EXPECT_TRUE(player.has_saved_turn(2));
  }
}

TEST(Saves, CatchUpWhenTheDiskRecovers) {
  const Player player;
  player.walk_and_leave(2);
  Pty pty(game_on_failing_disk(player, Step::Write));
  walk_on_broken_disk(pty);
  fs::remove(pty.folder().path() / "broken");
  pty.signal(SIGTERM);
  ASSERT_EQ(pty.wait_for_status(), "exit 0");
  EXPECT_TRUE(player.has_saved_turn(4));
}

TEST(Saves, AreNotNeededToPlay) {
  const Player player;
  const std::vector<std::string> arguments = {"--level", player.level_path()};
  const std::pair<Pty::Job, const char*> cases[] = {
      {Pty::rushlight(arguments, {"RUSHLIGHT_HOME="}), "set HOME or RUSHLIGHT_HOME"},
      {Pty::rushlight(arguments, {"RUSHLIGHT_HOME=" + player.level_path().string()}), "level.txt"},
      {[&] {
         const rlimit tiny_files{100, 100};
         setrlimit(RLIMIT_FSIZE, &tiny_files);
         player.game()();
       },
       "File too large"}};
  for (const auto& example : cases) {
    Pty pty(example.first);
    ASSERT_TRUE(says(pty, kAtTheStart));
    const int column = hero_column(pty.screen()) + 2;
    pty.type("ll");
    ASSERT_TRUE(pty.wait_until([&] { return hero_column(pty.screen()) == column; }));
    pty.type("\x03");
    EXPECT_EQ(pty.wait_for_status(), "exit 0");
    EXPECT_THAT(pty.output(),
                testing::ContainsRegex(fmt::format("not saved: .*{}", example.second)));
  }
}

std::string with_replaced(std::string text, std::string_view old_part, std::string_view new_part) {
  return text.replace(text.find(old_part), old_part.size(), new_part);
}

TEST(Saves, ThatAreTooLargeAreRefusedUnread) {
  const Player player;
  player.walk_and_leave(2);
  const Path newest = player.file_ending_in(".save1.json");
  fs::resize_file(newest, kLargestFile + 1);
  Pty pty(player.game());
  EXPECT_TRUE(says(pty, "larger"));
  EXPECT_TRUE(says(pty, "goes on from its other snapshot"));
  pty.type("\rlll\x03");
  ASSERT_EQ(pty.wait_for_status(), "exit 0");
  EXPECT_EQ(fs::file_size(newest), kLargestFile + 1);
  EXPECT_THAT(player.run({"import", newest.string()}), HasSubstr("larger than 256 MB"));
}

TEST(Saves, ThatAreDamagedAreExplainedPassedOverAndLeftAlone) {
  using Damage = std::string (*)(const std::string&);
  const std::pair<Damage, const char*> cases[] = {
      {[](const std::string& text) { return text.substr(0, text.size() / 2); }, "JSON"},
      {[](const std::string& text) { return with_replaced(text, "Wren", "Odo"); }, "altered"},
      {[](const std::string&) { return std::string(); }, "it is empty"},
      {[](const std::string& text) { return with_replaced(text, "\"version\":", "\"version\":9"); },
       "newer Rushlight"},
      {[](const std::string&) { return std::string(100'000, '['); }, "deep"}};
  for (const auto& example : cases) {
    SCOPED_TRACE(example.second);
    const Player player;
    player.walk_and_leave(2);
    const Path newest = player.file_ending_in(".save1.json");
    const std::string damaged = example.first(*native::read_file(newest, kLargestFile));
    put(newest, damaged);

    Pty pty(player.game());
    EXPECT_TRUE(says(pty, example.second));
    EXPECT_TRUE(says(pty, "goes on from its other snapshot"));
    pty.type("\rlll");
    ASSERT_TRUE(pty.wait_until([&] { return player.has_saved_turn(4); }));
    EXPECT_TRUE(*native::read_file(newest, std::string::npos) == damaged);
  }
}

}  // namespace
}  // namespace rl
