#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <algorithm>
#include <csignal>
#include <fstream>
#include <thread>

#include "base/random.hpp"
#include "base/text.hpp"
#include "environment.hpp"
#include "files.hpp"
#include "play.hpp"
#include "records/calendar.hpp"
#include "records/library.hpp"
#include "terminal/pty.hpp"

namespace rl {
namespace {

namespace fs = std::filesystem;
using native::FileStorage;
using native::Path;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

const std::string kCorridor = "@" + std::string(56, '.') + ">";
constexpr std::string_view kAtTheStart = "Reach the exit";
constexpr std::string_view kResumed = "where you left off";

void put(const Path& path, std::string_view bytes) { std::ofstream(path) << bytes; }

// A screen's words in one line, without the boxes that they are wrapped in.
std::string words_on(const Vt& screen) {
  std::string words;
  for (const char byte : screen.text()) {
    if (byte > ' ' && byte <= '~') {
      words += byte;
    } else if (!words.ends_with(' ')) {
      words += ' ';
    }
  }
  return words;
}

testing::AssertionResult says(Pty& pty, std::string_view text) {
  if (pty.wait_until([&] { return words_on(pty.screen()).find(text) != std::string::npos; }))
    return testing::AssertionSuccess();
  return testing::AssertionFailure() << "no \"" << text << "\" in\n" << pty.screen().text();
}

// A player with a data folder of their own, and one level to play.
class Player {
 public:
  explicit Player(std::string_view level = kCorridor) { put(level_path(), level); }

  Pty::Job game() const { return command({"--level", level_path(), "--seed", "1"}); }
  Pty::Job command(std::vector<std::string> arguments) const {
    return Pty::rushlight(std::move(arguments), {home_.as_home(), "USER=Wren"});
  }

  const Scratch& home() const { return home_; }
  Path level_path() const { return desk_.path() / "level.txt"; }
  Path export_path() const { return desk_.path() / "export.json"; }

  Shelf shelf() const {
    FileStorage storage(home_.path());
    return shelf_in(storage);
  }

  bool has_saved_turn(int turn) const {
    const std::vector<RunSummary> runs = shelf().unfinished;
    return runs.size() == 1 && runs[0].turn == turn;
  }

  Path file_ending_in(std::string_view ending) const {
    for (const auto& file : home_.files()) {
      if (file.first.ends_with(ending)) return home_.path() / file.first;
    }
    throw std::runtime_error("no such file");
  }

  void walk_and_leave(int steps) const {
    Pty pty(game());
    ASSERT_TRUE(says(pty, kAtTheStart));
    pty.type(std::string(steps, 'l'));
    ASSERT_TRUE(pty.wait_until([&] { return has_saved_turn(steps); }));
    pty.signal(SIGTERM);
    ASSERT_EQ(pty.wait_for_status(), "exit 0");
  }

  // Its exit status, then all that it printed.
  std::string run(std::vector<std::string> arguments) const {
    Pty pty(command(std::move(arguments)));
    const std::string status = pty.wait_for_status();
    return status + ": " + pty.output();
  }

 private:
  Scratch home_;
  Scratch desk_;
};

// The rightmost, as a frame that was cut short may show two. 0 if it shows none.
int hero_column(const Vt& screen) {
  int column = 0;
  for (const Pos at : screen.cells().bounds()) {
    if (screen.cells()[at].character == U'@') column = std::max(column, at.x);
  }
  return column;
}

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
      ASSERT_THAT(player.shelf().troubles, IsEmpty());
      least_column = std::max(resumed_at, hero_column(pty.screen()) - 1);
    }
  }
}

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
    native::play_in_terminal({.game = {.seed = "1", .level = kCorridor}}, storage);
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
    EXPECT_THAT(pty.output(), testing::ContainsRegex(formatted("not saved: .*{}", example.second)));
  }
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

std::string with_replaced(std::string text, std::string_view old_part, std::string_view new_part) {
  return text.replace(text.find(old_part), old_part.size(), new_part);
}

TEST(Saves, ThatAreDamagedAreExplainedPassedOverAndLeftAlone) {
  using Damage = std::string (*)(const std::string&);
  const std::pair<Damage, const char*> cases[] = {
      {[](const std::string& text) { return text.substr(0, text.size() / 2); }, "JSON"},
      {[](const std::string& text) { return with_replaced(text, "Wren", "Odo"); }, "altered"},
      {[](const std::string&) { return std::string(); }, "it is empty"},
      {[](const std::string& text) { return with_replaced(text, "\"version\":", "\"version\":9"); },
       "newer Rushlight"},
      {[](const std::string&) { return std::string(100'000, '['); }, "deep"},
      {[](const std::string& text) { return text + std::string(kLargestFile, ' '); }, "larger"}};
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

// For seed 1: phasing into the rock and staying there.
std::string keys_to_die() {
  auto app = App::start({.game = {.seed = "1"}}, {80, 24});
  std::string keys;
  const auto press = [&](std::string_view more) {
    keys += more;
    app->input(more, 0);
  };
  while (keys.size() < 1000 && app->view().find(R"("status":"playing")") != std::string::npos) {
    const std::string before = app->view();
    press("ph");
    if (app->view() == before) press(".");
    if (app->view() == before) press("\r");  // Grave news must be acknowledged.
  }
  return keys;
}

TEST(Scores, CountADeathOnce) {
  const Player player;
  EXPECT_THAT(player.run({"scores"}), HasSubstr("exit 0: No scores yet."));
  Pty pty(player.command({"--seed", "1"}));
  ASSERT_TRUE(pty.wait_for("@"));
  pty.type(keys_to_die());
  ASSERT_TRUE(pty.wait_until([&] { return !player.shelf().finished.empty(); }));
  pty.signal(SIGKILL);
  ASSERT_EQ(pty.wait_for_status(), "signal 9");

  Pty again(player.command({"--seed", "1"}));
  ASSERT_TRUE(again.wait_for("@"));
  EXPECT_FALSE(again.screen().shows(kResumed));
  ASSERT_THAT(player.shelf().finished, SizeIs(1));
  EXPECT_EQ(player.shelf().finished[0].status, Status::Died);
  const std::string table = player.run({"scores"});
  EXPECT_THAT(table, testing::ContainsRegex("Descent\r\n +# +Score +Name.*\n +1 +[0-9]+ +Wren"));
  EXPECT_EQ(std::count(table.begin(), table.end(), '\n'), 3) << table;
  EXPECT_THAT(player.run({"scores", "--mode", "maze"}), HasSubstr("No scores yet."));
}

TEST(Daily, HasTheSeedOfItsModeAndDate) {
  const Player player;
  const std::string date_before = date_of(native::unix_seconds());
  Pty pty(player.command({"--daily", "--mode", "hoard"}));
  ASSERT_TRUE(pty.wait_for("@"));
  pty.type(".");
  ASSERT_TRUE(pty.wait_until([&] { return player.has_saved_turn(1); }));
  const RunSummary run = player.shelf().unfinished[0];
  EXPECT_THAT(run.daily, testing::AnyOf(date_before, date_of(native::unix_seconds())));
  EXPECT_EQ(run.seed, daily_seed("hoard", run.daily));
}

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

TEST(DataFolder, IsTheUsualOneUnlessNamed) {
  const Scratch base;
  const std::string home = "HOME=" + base.path().string();
  for (const std::string& data : {"XDG_DATA_HOME=" + (base.path() / "data").string(),
                                  std::string("XDG_DATA_HOME=relative")}) {
    Pty pty(Pty::rushlight({"--seed", "1"}, {"RUSHLIGHT_HOME=", home, data}));
    ASSERT_TRUE(pty.wait_for("@"));
  }
  EXPECT_TRUE(exists(base.path() / "data/rushlight"));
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

TEST(Errands, AFileGoesToTheCurrentFolderAndReplacesNothing) {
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

TEST(Errands, AFileGoesToTheDataFolderIfItMust) {
  const Player player;
  Pty pty(player.game());
  ASSERT_TRUE(says(pty, kAtTheStart));
  fs::remove(pty.folder().path());
  pty.type("E");
  EXPECT_TRUE(says(pty, "Saved as"));
  EXPECT_TRUE(exists(player.home().path() / "rushlight-export.json"));
}

TEST(Errands, TextIsCopiedByTheTerminal) {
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
