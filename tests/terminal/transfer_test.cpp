#include <gmock/gmock.h>

#include "terminal/player.hpp"

namespace rl {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(Transfer, CarriesARunToAnotherHome) {
  const Player here;
  const Player there;
  here.walk_and_leave(3);
  put(here.home().path() / "maze-2-0.save0.json", "");
  const std::string exported = here.run({"export", here.export_path()});
  EXPECT_THAT(exported, testing::StartsWith("exit 0"));
  EXPECT_THAT(exported, testing::ContainsRegex("maze-2-0.save0.json .* not in the export"));

  EXPECT_THAT(there.run({"import", here.export_path()}), HasSubstr("exit 0: Imported 1 unfin"));
  EXPECT_THAT(there.run({"import", here.export_path()}), HasSubstr("1 already here"));
  EXPECT_TRUE(there.has_saved_turn(3));
  Pty pty(there.game());
  EXPECT_TRUE(says(pty, kResumed));
}

TEST(Transfer, NamesWhatWentWrong) {
  const Player player;
  const std::pair<std::vector<std::string>, const char*> cases[] = {
      {{"import", "missing.json"}, "missing.json cannot be imported: No such file"},
      {{"import", player.level_path()}, "JSON"},
      {{"export", "nowhere/out.json"}, "nowhere/out.json: No such file"},
      {{"export", "."}, "it is a folder"}};
  for (const auto& example : cases) {
    EXPECT_THAT(player.run(example.first),
                testing::AllOf(testing::StartsWith("exit 1"), HasSubstr(example.second)));
  }
  EXPECT_THAT(player.home().files(), IsEmpty());
}

TEST(HostRequests, AFileGoesToTheCurrentFolderAndReplacesNothing) {
  const Player player;
  Pty pty(player.game(), {140, 30});
  ASSERT_TRUE(says(pty, kAtTheStart));
  put(pty.folder().path() / "rushlight-export.json", "mine");
  pty.type("lE");
  EXPECT_TRUE(says(pty, "Saved as"));
  EXPECT_THAT(pty.folder().files(),
              ElementsAre(testing::Pair("rushlight-export-2.json", HasSubstr("\"turn\":1")),
                          testing::Pair("rushlight-export.json", "mine")));
}

TEST(HostRequests, AFileGoesToTheDataFolderIfItMust) {
  const Player player;
  Pty pty(player.game());
  ASSERT_TRUE(says(pty, kAtTheStart));
  fs::remove(pty.folder().path());
  pty.type("E");
  EXPECT_TRUE(says(pty, "Saved as"));
  EXPECT_TRUE(exists(player.home().path() / "rushlight-export.json"));
}

TEST(HostRequests, TextIsCopiedByTheTerminal) {
  const Player player;
  Pty pty(player.game());
  ASSERT_TRUE(says(pty, kAtTheStart));
  pty.type("I");
  ASSERT_TRUE(says(pty, "clipboard"));
  // The text starts "Rushlight".
  EXPECT_THAT(pty.output(), testing::ContainsRegex("\x1b]52;c;UnVzaGxpZ2h0[A-Za-z0-9+/]+=*\a"));
}

}  // namespace
}  // namespace rl
