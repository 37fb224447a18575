#include "app/session.hpp"

#include <gmock/gmock.h>

#include "base/json.hpp"
#include "base/random.hpp"

namespace rl {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

constexpr std::string_view kHash = R"({"do":"hash"})";

Session descent() { return std::move(*Session::start("descent", "42")); }

TEST(Headless, AViewHasEveryPromisedMember) {
  const Json view = *Json::parse(descent().reply_to(R"({"do":"wait"})"));
  EXPECT_EQ(view.member("turn")->integer(), 1);
  EXPECT_EQ(view.member("status")->string(), "playing");
  EXPECT_EQ(view.member("seed")->string(), "42");
  for (const auto* key : {"depth", "map", "monsters", "pack", "messages", "question"}) {
    EXPECT_TRUE(view.member(key)) << key;
  }
  const Json hero = *view.member("hero");
  for (const auto* key : {"hp", "maxHp", "gold", "level", "xp"}) EXPECT_TRUE(hero.member(key));
  const Json row = view.member("map")->array()->at(*hero.member("y")->integer());
  EXPECT_EQ(row.string()->at(*hero.member("x")->integer()), '@');
}

TEST(Headless, AMalformedLineNamesItsFaultAndChangesNothing) {
  Session session = descent();
  const std::string before = session.reply_to(kHash);
  const std::vector<std::pair<std::string, std::string>> faults = {
      {"", "not valid JSON"},
      {"wait", "not valid JSON"},
      {"[1]", "a command is an object"},
      {R"({"do":7})", "a command is an object"},
      {R"({"do":"fly"})", "unknown command"},
      {R"({"do":"move"})", "is missing"},
      {R"({"do":"move","dir":"up"})", "must be n, ne, e"},
      {std::string(30000, '[') + std::string(30000, ']'), "nested more than"},
      {std::string(70000, ' '), "longer than"}};
  for (const auto& [line, fault] : faults) {
    EXPECT_THAT(session.reply_to(line), AllOf(StartsWith(R"({"error":)"), HasSubstr(fault)));
  }
  EXPECT_EQ(session.reply_to(kHash), before);
  session.play(Wait{});
  EXPECT_NE(session.reply_to(kHash), before);
}

TEST(Headless, AnyMangledLineGetsOneLineOfJson) {
  Session session = descent();
  Rng rng{1};
  for (int i = 0; i < 3000; ++i) {
    std::string line = command_to_json(Move{rng.pick(kAllDirs)});
    for (int edits = rng.between(1, 3); edits > 0; --edits) {
      const int at = rng.below(static_cast<int>(line.size()));
      line[at] = static_cast<char>(rng.below(256));
    }
    const std::string reply = session.reply_to(line);
    ASSERT_TRUE(Json::parse(reply)) << reply;
    ASSERT_EQ(reply.find('\n'), std::string::npos);
  }
}

TEST(Headless, QuittingEndsTheGame) {
  EXPECT_THAT(descent().reply_to(R"({"do":"quit"})"), HasSubstr(R"("status":"quit")"));
}

TEST(Headless, AnUnknownModeListsTheKnownOnes) {
  EXPECT_THAT(Session::start("chess", "1").error().message, HasSubstr("try descent"));
}

TEST(MapText, IsAPlainGridWithOneStartAndOneWayOn) {
  for (const int depth : {1, 13, 26}) {
    const std::string plan = *map_text("descent", "moth", depth);
    EXPECT_EQ(plan.size(), 79U * 24);
    EXPECT_EQ(plan.find_first_not_of("#@>$+SX.\n"), std::string::npos);
    EXPECT_EQ(std::count(plan.begin(), plan.end(), '@'), 1);
    EXPECT_EQ(std::count(plan.begin(), plan.end(), '>'), 1);
  }
  EXPECT_THAT(map_text("descent", "1", 27).error().message, HasSubstr("try 1 to 26"));
}

TEST(Headless, LootInALevelsPackIsWorthItsValue) {
  const std::string text =
      "mode: heist\npack: gem\n== item: gem ==\ncategory: gold\nvalue: 45\n== level ==\n#@>#";
  EXPECT_EQ(Session::start({.level = text}).value().view().hero.gold,
            15 + 45);  // A cutpurse has 15.
}

}  // namespace
}  // namespace rl
