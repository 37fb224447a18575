#include <gmock/gmock.h>

#include <string>
#include <string_view>
#include <utility>

#include "app/session.hpp"

namespace rl {
namespace {

std::string outcome_of_pasting(std::string level) {
  Result<Session> session = Session::start({.seed = "1", .level = std::move(level)});
  return session ? session->reply_to(R"({"do":"hash"})") : session.error().message;
}

TEST(PastedLevel, IsTheSameGameAsTheCleanFile) {
  const std::string room = "##########\n#@.$.E.+>#\n##########\n";
  const std::pair<std::string, std::string> files[] = {
      {"```\n" + room + "```\n", room},
      {"Here it is:\n\n~~~text\n" + room + "~~~\n\nHave fun!\n", room},
      {"> ##########\n> #@.$.E.+>#\n> ##########\n", room},
      {"# My level\n" + room, room},
      {"$:50 gold\n" + room, "$: 50 gold\n" + room},
      {"title = Cave\n" + room, "title: Cave\n" + room},
      {room + "goal: gold\n", "goal: gold\n" + room},
      {"########\n#@…“>#\n########\n", "########\n#@...\">#\n########\n"},
      {"-------\n|@..$>|\n-------\n", "#######\n#@..$>#\n#######\n"},
      {"┌─────┐\n│@··$>│\n└─────┘\n", "#######\n#@..$>#\n#######\n"}};
  for (const auto& [pasted, clean] : files) {
    const std::string expected = outcome_of_pasting(clean);
    ASSERT_THAT(expected, testing::StartsWith(R"({"hash":)")) << clean;
    EXPECT_EQ(outcome_of_pasting(pasted), expected) << pasted;
  }
}

TEST(PastedLevel, ThatIsAmbiguousIsRefusedWithItsTrueCauseAlone) {
  const std::pair<std::string, std::string_view> files[] = {
      {"MY CAVE\n\n##########\n#@.$.E.+>#\n##########\n",
       "line 1, column 1: these words are not part of the picture"},
      {"#######\n#@  $ #\n#    >#\n#######\n",
       "line 2, column 2: the hero is walled in, because a space is a wall"},
      {"XXXXX\nX@.>X\nXXXXX\n", "line 1, column 1: the walls are drawn with \"X\""},
      {"#####\n#@.&gt;#\n#####\n", "line 2, column 4: \"&gt;\" is HTML"},
      {"{\\rtf1\\ansi\n#@.>#\\par\n}", "line 1, column 1: this is not plain text"}};
  for (const auto& [pasted, cause] : files) {
    const std::string message = outcome_of_pasting(pasted);
    EXPECT_THAT(message, testing::StartsWith(cause));
    EXPECT_THAT(message, testing::Not(testing::HasSubstr("\n")));
  }
}

}  // namespace
}  // namespace rl
