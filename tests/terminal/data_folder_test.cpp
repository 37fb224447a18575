#include <gmock/gmock.h>
#include <sys/stat.h>

#include "terminal/player.hpp"

namespace rl {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::IsEmpty;

TEST(DataFolder, IsTheUsualOneUnlessNamed) {
  const Scratch base;
  const std::string home = "HOME=" + base.path().string();
  for (const std::string& data : {"XDG_DATA_HOME=" + (base.path() / "data").string(),
                                  std::string("XDG_DATA_HOME=relative")}) {
    Pty pty(Pty::rushlight({"--seed", "1"}, {"RUSHLIGHT_HOME=", home, data}));
    ASSERT_TRUE(pty.wait_for("@"));
  }
  for (const char* made : {"data", "data/rushlight"})
    EXPECT_EQ(fs::status(base.path() / made).permissions(), fs::perms::owner_all) << made;
  EXPECT_TRUE(exists(base.path() / ".local/share/rushlight") ||
              exists(base.path() / "Library/Application Support/rushlight"));
}

TEST(DataFolder, IsNotMadeByLookingOrByHeadlessPlay) {
  const std::vector<std::string> commands[] = {{"scores"}, {"map", "--seed", "1"}, {"headless"}};
  for (const auto& arguments : commands) {
    Pty pty(Pty::rushlight(arguments, {"RUSHLIGHT_HOME=home"}));
    pty.type("{\"do\":\"wait\"}\n\x04");
    EXPECT_EQ(pty.wait_for_status(), "exit 0");
    EXPECT_TRUE(is_empty(pty.folder().path()));
  }
}

TEST(DataFolder, RefusesOddNamesAndPipes) {
  const Scratch scratch;
  FileStorage storage(scratch.path() / "home");
  for (const char* name : {"", "..", "../out.json", "a/b", "A.json"})
    EXPECT_TRUE(storage.write(name, "text").has_value()) << name;
  EXPECT_TRUE(is_empty(scratch.path()));

  ASSERT_FALSE(storage.write("a.json", "text"));
  ASSERT_EQ(mkfifo((scratch.path() / "home/pipe.json").c_str(), 0600), 0);
  EXPECT_EQ(storage.read("pipe.json").error().message, "it is not a file");
}

TEST(DataFolder, IsSweptOfWhatTheDeadLeftLongAgo) {
  const Scratch home;
  FileStorage living(home.path());
  ASSERT_TRUE(living.claim("held"));
  for (const char* name : {".rushlight-1.part", ".rushlight-dead.lock", ".rushlight-held.lock"}) {
    put(home.path() / name, "");
    last_write_time(home.path() / name, fs::file_time_type::clock::now() - std::chrono::hours(1));
  }
  put(home.path() / ".rushlight-2.part", "");

  FileStorage later(home.path());
  EXPECT_THAT(later.list(), IsEmpty());
  EXPECT_FALSE(later.claim("held"));
  living.release("held");
  EXPECT_THAT(home.files(), ElementsAre(testing::Key(".rushlight-2.part")));
}

}  // namespace
}  // namespace rl
