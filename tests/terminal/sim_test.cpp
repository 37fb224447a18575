#include <gmock/gmock.h>

#include "base/json.hpp"
#include "commands/sim_report.hpp"
#include "terminal/pty.hpp"
#include "terminal/shell.hpp"

namespace rl {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST(Sim, ReportsTheSameForAnyNumberOfJobs) {
  const std::string sim = "rushlight sim --mode hoard --bot reckless --seeds 1..12";
  const ShellResult alone = run(sim + " --jobs 1");
  EXPECT_THAT(alone.out, AllOf(HasSubstr("Games      12"), HasSubstr("killed by")));
  EXPECT_EQ(alone.errors, "");
  EXPECT_EQ(run(sim + " --jobs 5").out, alone.out);
  EXPECT_EQ(run(sim).out, alone.out);
}

TEST(Sim, PlaysTheVeryLastSeedAndStoresNothing) {
  const ShellResult outcome =
      run("rushlight --mode arena sim --bot careful --json "
          R"(--seeds 18446744073709551614..18446744073709551615 && ls -A "$RUSHLIGHT_HOME")");
  const Result<Json> report = Json::parse(outcome.out);
  ASSERT_TRUE(report) << outcome.out << outcome.errors;
  EXPECT_EQ(report->member("wins")->integer(), 2);
}

TEST(Sim, ShowsProgressOnATerminalAndWipesIt) {
  Pty pty(Pty::rushlight({"sim", "--mode", "arena", "--bot", "careful", "--seeds", "1..4"}));
  ASSERT_TRUE(pty.wait_for("Median depth"));
  EXPECT_THAT(pty.output(),
              AllOf(HasSubstr("]  50%"), HasSubstr("] 100%"), HasSubstr("  \rGames")));
  EXPECT_EQ(pty.wait_for_status(), "exit 0");
}

TEST(Sim, ExplainsWrongUsage) {
  const std::pair<std::string, const char*> cases[] = {
      {"sim --seeds 1..2", "--bot is required"},
      {"sim --bot careful", "--seeds is required"},
      {"sim --bot bold --seeds 1..2", "careful or reckless"},
      {"sim --bot careful --seeds 7", "such as 1..1000"},
      {"sim --bot careful --seeds 1..2x", "such as 1..1000"},
      {"sim --bot careful --seeds 2..1", "lower number first"},
      {"sim --bot careful --seeds 0..18446744073709551615", "at most 1000000"},
      {"sim --bot careful --seeds 1..2 --jobs 0", "from 1 to 256"},
      {"sim --bot careful --seeds 1..2 --mode chess", "unknown mode"},
      {"sim --bot careful --seeds 1..2 --mode heist --calling bard", "unknown calling"},
      {"sim --bot careful --seeds 1..2 --mode maze --calling cutpurse", "has no callings"},
      {"--wizard sim --bot careful --seeds 1..2", "--wizard does not apply"},
  };
  for (const auto& [arguments, complaint] : cases) {
    const ShellResult outcome = run("rushlight " + arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_THAT(outcome.errors,
                AllOf(HasSubstr(complaint), HasSubstr("Try `rushlight sim --help`")));
    EXPECT_EQ(outcome.out, "");
  }
}

TEST(SimReport, AddsUpEveryKindOfEnding) {
  const std::vector<BotOutcome> outcomes = {
      {.won = true, .last_depth = 1, .deepest = 4, .turns = 2'000'000'000},
      {.stalled = true, .deepest = 1, .turns = 2'000'000'000},
      {.deepest = 2, .cause = "a bat"},
      {.deepest = 2, .cause = "an emu"},
      {.deepest = 3, .cause = "an emu"},
      {.won = true, .deepest = 4}};
  const native::SimReport report = native::report_on(outcomes, 10);
  EXPECT_EQ(native::report_as_json(report),
            R"({"games":6,"wins":2,"stalls":1,"turns":4000000000,"medianDepth":2,)"
            R"("deaths":{"an emu":2,"a bat":1}})"
            "\n");
  EXPECT_THAT(native::report_as_text(report),
              AllOf(HasSubstr("    3       3   50.0%\n"), HasSubstr("2   66.7%  an emu\n"),
                    HasSubstr("stalled: 11\n"), Not(HasSubstr("..."))));
}

}  // namespace
}  // namespace rl
