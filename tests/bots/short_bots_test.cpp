#include <gtest/gtest.h>

#include "app/bot_game.hpp"
#include "bots/bots.hpp"
#include "modes/classics.hpp"

namespace rl {
namespace {

struct Totals {
  int wins = 0;
  int depths = 0;
};

Totals totals_of(const Ruleset& mode, BotStyle style, int games, Skills skills = {}) {
  Totals totals;
  for (int seed = 1; seed <= games; ++seed) {
    const BotOutcome outcome = play_seed(mode.info, seed, *make_bot(mode.info, style, skills));
    EXPECT_FALSE(outcome.stalled) << id_of(style) << " on seed " << seed;
    totals.wins += outcome.won ? 1 : 0;
    totals.depths += outcome.deepest;
  }
  return totals;
}

BotOutcome outcome_on(const Ruleset& mode, std::string level, BotStyle style) {
  Result<Session> session =
      Session::start({.mode = std::string(mode.info.id), .seed = "1", .level = std::move(level)});
  return play_to_end(*session, *make_bot(mode.info, style));
}

TEST(HoardBots, CareOftenWinsAndRecklessnessSeldomDoes) {
  EXPECT_GE(totals_of(hoard_rules(), BotStyle::Careful, 20).wins, 8);
  EXPECT_LE(totals_of(hoard_rules(), BotStyle::Reckless, 20).wins, 4);
}

TEST(HoardBots, TheCarefulOneFindsASealedRoom) {
  const std::string level =
      "##############\n#@..######...#\n#...######.$.#\n#...######...#\n##############\n";
  EXPECT_TRUE(outcome_on(hoard_rules(), level, BotStyle::Careful).won);
}

TEST(MazeBots, CareGetsDeeper) {
  EXPECT_GT(totals_of(maze_rules(), BotStyle::Careful, 4).depths,
            totals_of(maze_rules(), BotStyle::Reckless, 4).depths);
}

TEST(ArenaBots, CareAlwaysWinsAndTheNearestSwordDoesNot) {
  EXPECT_EQ(totals_of(arena_rules(), BotStyle::Careful, 50).wins, 50);
  EXPECT_LT(totals_of(arena_rules(), BotStyle::Reckless, 50).wins, 50);
}

TEST(TutorialBots, OnlyOneThatPaysGetsPastTheOgre) {
  EXPECT_EQ(totals_of(tutorial_rules(), BotStyle::Careful, 3).wins, 3);
  EXPECT_EQ(totals_of(tutorial_rules(), BotStyle::Careful, 3, {.bribes = false}).wins, 0);
  EXPECT_EQ(totals_of(tutorial_rules(), BotStyle::Reckless, 3).wins, 0);
}

}  // namespace
}  // namespace rl
