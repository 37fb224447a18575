#include <gmock/gmock.h>
#include <unistd.h>
#include <cstdio>
#include <cstdlib>

#include "app/session.hpp"
#include "base/text.hpp"
#include "terminal/scratch.hpp"
#include "terminal/shell.hpp"

namespace rl {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

// What headless play prints after the opening view.
std::vector<std::string> replies_to(std::string_view input) {
  const ShellResult outcome = run("rushlight headless --seed 1", input);
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  std::vector<std::string> lines;
  for (std::size_t end = outcome.out.find('\n'); end + 1 < outcome.out.size();) {
    const std::size_t start = end + 1;
    end = std::min(outcome.out.find('\n', start), outcome.out.size());
    lines.push_back(outcome.out.substr(start, end - start));
  }
  return lines;
}

const std::string kAskHash = R"({"do":"hash"})";
const auto kHash = StartsWith(R"({"hash":)");
const auto kError = StartsWith(R"({"error":)");

TEST(CommandLine, PlaysInTextThroughPipes) {
  const ShellResult outcome = run("rushlight --text --mode tutorial | cat", "(xI\rQ\r");
  EXPECT_THAT(outcome.out, HasSubstr("\nStairs down: 22 east.\n"));
  EXPECT_THAT(outcome.out, HasSubstr("\nFAREWELL\n"));
  EXPECT_EQ(outcome.out.find_first_of("\x1b\r\a"), std::string::npos);
  EXPECT_EQ(outcome.errors, "");
}

TEST(CommandLine, SaysThatAGameIsSavedOnlyIfThereIsOneToGoOnWith) {
  const std::string game = "rushlight --text --mode tutorial";
  EXPECT_THAT(run(game, "lS").out, HasSubstr("\nYour game is saved."));
  for (const char* keys : {"S", "lQ\rQ"})
    EXPECT_THAT(run(game, keys).out, testing::Not(HasSubstr("is saved"))) << keys;
}

TEST(CommandLine, WatchesARecordingInTextAsItsSavingSays) {
  const std::string saved =
      "cd \"$RUSHLIGHT_HOME\"; printf 'llQ\\rrj\\r' | rushlight --text --mode tutorial";
  EXPECT_THAT(run(saved).out, HasSubstr("To play it, run: rushlight --text watch rushlight-"));
  for (const char* watch : {"--text watch", "watch --text"}) {
    const ShellResult outcome =
        run(saved + " >/dev/null; printf '.?' | rushlight " + watch + " *.cast");
    EXPECT_THAT(outcome.out, testing::ContainsRegex("Paused. Turn 0.*\nPaused. Turn 1.*\nKeys: "
                                                    ".*comma period: a step back or on"));
    EXPECT_EQ(outcome.errors, "");
  }
}

TEST(CommandLine, PlaysALevelInItsOwnModeOrAnother) {
  const std::string piped = R"(printf 'mode: maze\r\n@.>' | rushlight headless --level /dev/stdin)";
  EXPECT_THAT(run(piped).out, HasSubstr("#@.>#"));
  EXPECT_THAT(run(piped).out, HasSubstr(R"("mode":"maze")"));
  EXPECT_THAT(run(piped + " --mode hoard").out, HasSubstr(R"("mode":"hoard")"));
  EXPECT_EQ(run(piped + " --mode chess").status, 2);
}

TEST(CommandLine, NamesALevelThatItCannotUse) {
  const std::pair<const char*, const char*> cases[] = {
      {"rushlight --level missing.txt", "missing.txt: No such file"},
      {"rushlight headless --level .", ".: it is a folder"},
      {"rushlight headless --level /dev/zero", "/dev/zero: it is not a file"},
      {"yes | rushlight headless --level /dev/stdin", "/dev/stdin: a level may be at most 1 MB"},
      {"echo @@ | rushlight --level /dev/stdin", "/dev/stdin: line 1, column 2: a second @"}};
  for (const auto& [script, error] : cases) {
    const ShellResult outcome = run(script);
    EXPECT_EQ(outcome.status, 1) << script;
    EXPECT_THAT(outcome.errors, HasSubstr(error));
  }
}

TEST(CommandLine, ExplainsItself) {
  const ShellResult help = run("rushlight --help");
  EXPECT_EQ(help.status, 0);
  for (const char* word : {"--mode", "descent", "--seed", "--color", "headless", "map"}) {
    EXPECT_THAT(help.out, HasSubstr(word));
  }
  EXPECT_THAT(run("rushlight map --help").out, HasSubstr("--depth"));
  EXPECT_THAT(run("rushlight --version").out, testing::MatchesRegex("rushlight [0-9.]+\n"));
}

TEST(CommandLine, WrongUsageIsNamedOnStandardError) {
  const std::pair<const char*, const char*> mistakes[] = {
      {"--fly", "--fly"},
      {"dance", "dance"},
      {"--seed", "--seed"},
      {"--color mauve", "truecolor"},
      {"--theme mauve", "colorblind"},
      {"--mode chess", "chess"},
      {"headless --mode chess", "chess"},
      {"headless map", "map"},
      {"--ascii headless", "--ascii"},
      {"--daily --seed 1", "--daily"},
      {"--daily headless", "--daily"},
      {"scores --mode chess", "chess"},
      {"--seed 1 scores", "--seed"},
      {"--wizard export out.json", "--wizard"},
      {"export", "FILE"},
      {"import", "FILE"},
      {"map", "--seed"},
      {"--wizard map --seed 1", "--wizard"},
      {"map --seed 1 --depth 0", "depth"},
      {"map --seed 1 --depth 2147483647", "depth"},
      {"map --seed 1 --depth 99999999999999999999", "--depth"},
      {"map --seed 1 --depth 1x", "--depth"},
      {"'--\033[2J\xff'", "[2J"},
  };
  for (const auto& mistake : mistakes) {
    SCOPED_TRACE(mistake.first);
    const ShellResult outcome = run(fmt::format("rushlight {}", mistake.first));
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.errors, HasSubstr(mistake.second));
    EXPECT_EQ(outcome.errors.find_first_of("\033\xff"), std::string::npos);
  }
}

TEST(CommandLine, OnlyTheWizardFlagAllowsAWarp) {
  const std::string_view warp = R"({"do":"warp","depth":9})";
  EXPECT_THAT(run("rushlight headless --wizard", warp).out, HasSubstr(R"("depth":9)"));
  EXPECT_THAT(run("rushlight headless", warp).out, HasSubstr("Only a wizard"));
}

TEST(CommandLine, WithNoTerminalItPointsToHeadlessPlay) {
  const ShellResult outcome = run("rushlight");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(outcome.errors, testing::ContainsRegex("input is not a terminal.*headless"));
}

TEST(CommandLine, MapPrintsThePlanWhereverTheOptionsStand) {
  const auto plan = map_text("descent", "-5", 10);
  EXPECT_EQ(run("rushlight map --mode descent --seed -5 --depth 10").out, *plan);
  EXPECT_EQ(run("rushlight --seed=-5 map --depth 010").out, *plan);
  EXPECT_EQ(run("rushlight --seed= map").out, *map_text("descent", "", 1));
}

TEST(CommandLine, OutputThatCannotBeWrittenIsAFailure) {
  const ShellResult outcome = run("rushlight map --seed 1 >&-");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("cannot write"));
}

TEST(Headless, PrintsWhatTheSessionSays) {
  auto session = Session::start("descent", "a seed");
  std::string expected = session->view_line() + '\n';
  expected += session->reply_to(R"({"do":"wait"})") + '\n';
  EXPECT_EQ(run("rushlight headless --seed 'a seed'", "{\"do\":\"wait\"}\n").out, expected);
}

TEST(Headless, PicksAFreshSeedIfGivenNone) {
  EXPECT_NE(run("rushlight headless", kAskHash).out, run("rushlight headless", kAskHash).out);
}

TEST(Headless, AnswersEachLineOnceHoweverItEnds) {
  const std::string binary("\0\xff\n", 3);
  EXPECT_THAT(replies_to("\xEF\xBB\xBF" + kAskHash + "\r\n\n\r\n" + binary + kAskHash),
              ElementsAre(kHash, kError, kError, kError, kHash));
}

TEST(Headless, RefusesALineThatIsTooLongAndCarriesOn) {
  std::string longest = kAskHash;
  longest.resize(Session::kLongestLine, ' ');
  EXPECT_THAT(replies_to("\xEF\xBB\xBF" + longest + "\r\n" + longest + " \n" + longest +
                         std::string(2'000'000, '\r') + "\n" + kAskHash),
              ElementsAre(kHash, kError, kError, kHash));
}

TEST(Headless, AnswersBeforeItsInputEnds) {
  const ShellResult outcome = run(R"(
    folder=$(mktemp -d); mkfifo "$folder/in"
    rushlight headless <"$folder/in" | {
      exec 9>"$folder/in"; rm -r "$folder"
      read -r view; echo '{"do":"hash"}' >&9; head -n 1
    })");
  EXPECT_THAT(outcome.out, kHash);
}

TEST(Headless, EndsQuietlyWhenItsReaderLeaves) {
  const ShellResult outcome = run(R"(yes 2>&- | { rushlight headless; echo $? >&2; } | head -n 1)");
  EXPECT_EQ(outcome.errors, "0\n");
}

// Leaves run.cast in the current folder.
constexpr std::string_view kRecordARun = R"(cd "$RUSHLIGHT_HOME" &&
  printf '%s\n' '{"do":"wait"}' nonsense '{"do":"hash"}' '{"do":"quit"}' |
  rushlight headless --seed 5 --record run.cast >/dev/null && )";

ShellResult after_recording(std::string_view script) {
  return run(fmt::format("{}{}", kRecordARun, script));
}

TEST(Recordings, HeadlessPlayMakesOneThatVerifies) {
  const ShellResult outcome = after_recording("rushlight verify run.cast");
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_THAT(outcome.out, HasSubstr("wizard: no\nstatus: quit\n"));
  EXPECT_THAT(outcome.out, HasSubstr("turns: 1\n"));
}

TEST(Recordings, VerifyPrintsTheTruthAndFailsOnAFalseClaim) {
  const ShellResult outcome = after_recording(
      R"(sed 's/"gold":0/"gold":900/' run.cast >forged.cast && rushlight verify forged.cast)");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, HasSubstr("gold: 0\n"));
  EXPECT_THAT(outcome.errors, HasSubstr("claims gold 900, not 0"));
}

TEST(Recordings, BadFilesFailBeforeAnyPlay) {
  for (const char* script : {"rushlight headless --record no/such.cast", "rushlight watch no.cast",
                             "echo '{}' >no.cast; rushlight verify no.cast"}) {
    const ShellResult outcome = after_recording(script);
    EXPECT_EQ(outcome.status, 1) << script;
    EXPECT_EQ(outcome.out, "") << script;
    EXPECT_THAT(outcome.errors, HasSubstr(".cast")) << script;
  }
}

}  // namespace
}  // namespace rl
