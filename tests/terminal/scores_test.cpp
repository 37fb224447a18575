#include <gmock/gmock.h>
#include <set>

#include "app/app.hpp"
#include "base/clusters.hpp"
#include "cli/environment.hpp"
#include "records/calendar.hpp"
#include "support/scripts.hpp"
#include "support/visit.hpp"
#include "terminal/player.hpp"

namespace rl {
namespace {

using testing::HasSubstr;
using testing::SizeIs;

// For seed 1: phasing into the rock and staying there.
std::string keys_to_die() {
  auto app = App::start({.game = {.seed = "1"}}, {80, 24});
  std::string keys;
  const auto press = [&](std::string_view more) {
    keys += more;
    app->input(more, 0);
  };
  while (keys.size() < 1000 &&
         app->script().view().find(R"("status":"playing")") != std::string::npos) {
    const std::string before = app->script().view();
    press("ph");
    if (app->script().view() == before) press(".");
    if (app->script().view() == before) press("\r");  // Grave news must be acknowledged.
  }
  return keys;
}

TEST(Scores, CountADeathOnce) {
  const Player player;
  EXPECT_THAT(player.run({"scores"}), HasSubstr("exit 0: No scores yet."));
  Pty pty(player.command({"--seed", "1"}));
  ASSERT_TRUE(pty.wait_for("@"));
  pty.type(keys_to_die());
  ASSERT_TRUE(pty.wait_until([&] { return !player.run_list().finished.empty(); }));
  pty.signal(SIGKILL);
  ASSERT_EQ(pty.wait_for_status(), "signal 9");

  Pty again(player.command({"--seed", "1"}));
  ASSERT_TRUE(again.wait_for("@"));
  EXPECT_FALSE(again.screen().shows(kResumed));
  ASSERT_THAT(player.run_list().finished, SizeIs(1));
  EXPECT_EQ(player.run_list().finished[0].status, Status::Died);
  const std::string table = player.run({"scores"});
  EXPECT_THAT(table, testing::ContainsRegex("Descent\r\n +# +Score +Name.*\n +1 +[0-9]+ +Wren"));
  EXPECT_EQ(std::count(table.begin(), table.end(), '\n'), 3) << table;
  EXPECT_THAT(player.run({"scores", "--mode", "maze"}), HasSubstr("No scores yet."));
}

TEST(Scores, LineUpInAnyScriptAndLetNoOverrideThrough) {
  const Player player;
  {
    FileStorage storage(player.home().path());
    for (const ScriptSample& script : kScripts) {
      const std::string name = "\u202E" + std::string(script.text);
      Visit(storage, {.game = {.mode = "descent"}, .name = name}).type("Q\r");
    }
  }
  const std::string table = player.run({"scores"});
  EXPECT_THAT(table, testing::Not(HasSubstr("\u202E")));
  std::set<int> columns_before_dates;
  for (const std::string_view line : split(table, '\n')) {
    if (const std::size_t date = line.find("1970-"); date != std::string_view::npos)
      columns_before_dates.insert(columns_of(line.substr(0, date)));
  }
  EXPECT_THAT(columns_before_dates, SizeIs(1)) << table;
  EXPECT_THAT(table, HasSubstr("हिन्दी"));
}

TEST(Daily, HasTheSeedOfItsModeAndDate) {
  const Player player;
  const std::string date_before = date_of(native::unix_seconds());
  Pty pty(player.command({"--daily", "--mode", "hoard"}));
  ASSERT_TRUE(pty.wait_for("@"));
  pty.type(".");
  ASSERT_TRUE(pty.wait_until([&] { return player.has_saved_turn(1); }));
  const RunSummary run = player.run_list().unfinished[0];
  EXPECT_THAT(run.daily, testing::AnyOf(date_before, date_of(native::unix_seconds())));
  EXPECT_EQ(run.seed, daily_seed("hoard", run.daily));
}

}  // namespace
}  // namespace rl
