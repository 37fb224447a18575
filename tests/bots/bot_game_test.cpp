#include "app/bot_game.hpp"

#include <gtest/gtest.h>

#include "bots/bots.hpp"
#include "modes/classics.hpp"

namespace rl {
namespace {

class Parrot : public Bot {
 public:
  explicit Parrot(Command command) : command_(std::move(command)) {}

  Command choose(const PlayerView& /*view*/) override { return command_; }

 private:
  Command command_;
};

BotOutcome repeating(const Command& command, const Ruleset& mode) {
  Parrot parrot(command);
  return play_seed(mode.info, 1, parrot);
}

TEST(BotGame, EndsInDeathWithItsCause) {
  const BotOutcome outcome = repeating(Wait{}, arena_rules());
  EXPECT_EQ(outcome.cause, "killed by a monster");
  EXPECT_FALSE(outcome.won || outcome.stalled);
}

TEST(BotGame, StallsIfNoTimePasses) {
  EXPECT_EQ(repeating(Descend{}, tutorial_rules()),
            (BotOutcome{.stalled = true, .last_depth = 1, .deepest = 1}));
}

TEST(BotGame, StallsIfTimePassesToNoPurpose) {
  const BotOutcome outcome = repeating(Wait{}, tutorial_rules());
  EXPECT_TRUE(outcome.stalled);
  EXPECT_EQ(outcome.turns, StallWatch::kMostTurnsWithoutProgress);
}

// On depth 12 of this seed, hunters that cannot follow wait behind a door that it must go through.
TEST(BotGame, TheCarefulBotDoesNotRunFromTheSameFightForEver) {
  const auto bot = make_bot(descent_rules().info, BotStyle::Careful, {.phasing = false});
  const BotOutcome outcome = play_seed(descent_rules().info, 300503, *bot);
  EXPECT_FALSE(outcome.stalled);
  EXPECT_GT(outcome.deepest, 12);
}

TEST(BotGame, GivingUpIsAStall) { EXPECT_TRUE(repeating(Quit{}, arena_rules()).stalled); }

TEST(StallWatch, TakesWinningBackLostGoldForNoProgress) {
  StallWatch watch;
  PlayerView view{.depth = 1};
  while (!watch.sees_stall(view)) view.hero.gold = ++view.turn % 2 == 1 ? 100 : 0;
  EXPECT_EQ(view.turn, 1 + StallWatch::kMostTurnsWithoutProgress);
}

TEST(StallWatch, EndsEvenAGameThatKeepsChangingLevel) {
  StallWatch watch;
  PlayerView view{.depth = 1, .hero = {.xp = 1}};
  while (!watch.sees_stall(view)) view.depth = 1 + ++view.turn % 2;
  EXPECT_EQ(view.turn, StallWatch::kMostTurns);
}

}  // namespace
}  // namespace rl
