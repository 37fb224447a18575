#include <gmock/gmock.h>

#include "terminal/shell.hpp"

namespace rl {
namespace {

using testing::HasSubstr;

constexpr std::string_view kTwoMistakes = "title: Cave\nx: trol\ny: 2 orcs\n#@xy>#\n";

TEST(Check, PrintsEveryProblemAsACompilerWould) {
  const ShellResult outcome = run("rushlight check /dev/stdin", kTwoMistakes);
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out,
            "/dev/stdin:2:4: unknown name \"trol\": did you mean \"troll\"?\n"
            "/dev/stdin:3:4: only items come in piles: draw the symbol once for each\n");
  EXPECT_EQ(outcome.errors, "");
}

TEST(Check, PassesASoundFile) {
  const ShellResult outcome = run("rushlight check /dev/stdin", "#@.>#");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out, "No problems found.\n");
}

TEST(Check, ReadsTheFileUnderTheModeThatIsGiven) {
  EXPECT_THAT(run("rushlight check --mode maze /dev/stdin", "@#>").out, HasSubstr("cannot walk"));
  EXPECT_EQ(run("rushlight --mode hoard check /dev/stdin", "mode: chess\n@>").status, 0);
  const ShellResult outcome = run("rushlight check /dev/stdin --mode chess", "@>");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.errors, HasSubstr("unknown mode"));
}

TEST(Check, SaysWhyAFileCannotBeRead) {
  const ShellResult outcome = run("rushlight check /no/such.txt");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(outcome.errors, HasSubstr("/no/such.txt: No such file"));
  EXPECT_EQ(run("rushlight check").status, 2);
}

TEST(Check, IsNotNeededToHearOfEveryMistake) {
  for (const std::string command : {"rushlight", "rushlight --text", "rushlight headless"}) {
    const ShellResult outcome = run(command + " --level /dev/stdin", kTwoMistakes);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.errors,
              "rushlight: /dev/stdin: line 2, column 4: unknown name \"trol\": did you mean "
              "\"troll\"?\n"
              "rushlight: /dev/stdin: line 3, column 4: only items come in piles: draw the symbol "
              "once for each\n");
  }
}

TEST(Names, ListsTheWordsOfAnAdventure) {
  const ShellResult outcome = run("rushlight names");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, HasSubstr("\nDeeds (after then or else)\n  say TEXT "));
  EXPECT_THAT(outcome.out,
              HasSubstr("\n  troll        T  level 8, armour 6, attacks 1d8, 1d8, 2d8\n"));
  EXPECT_EQ(outcome.errors, "");
}

}  // namespace
}  // namespace rl
