#include <gmock/gmock.h>

#include "story/heist_scenes.hpp"

namespace rl {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr char kCoffer[] = "k: coffer, candlestick\n";
constexpr char kPrize[] = "P: the day's takings\n";

StepView step_east(const Game& game) { return heist_of(game).steps[index_of(Dir::East)]; }

int turns_to_open_coffer(Game& game) {
  const int began = game.turn;
  while (game.hero.gold == 15 && game.turn < began + 20) act(game, "l");
  return game.turn - began;
}

TEST(ACoffer, TakesAsLongAsWasShownAndAThirdOfThatByLight) {
  Game dark = scene(kCoffer + std::string("@k"));
  EXPECT_EQ(step_east(dark).bump, "force the coffer (12 turns, or 4 by light)");
  EXPECT_EQ(turns_to_open_coffer(dark), 12);
  EXPECT_EQ(dark.hero.gold, 35);

  Game lamplit = scene(kCoffer + std::string("*@k"));
  EXPECT_EQ(step_east(lamplit).bump, "force the coffer (4 turns)");
  EXPECT_EQ(turns_to_open_coffer(lamplit), 4);

  Game unveiled = scene(kCoffer + std::string("@k"));
  step(unveiled, ToggleVeil{});
  EXPECT_EQ(turns_to_open_coffer(unveiled), 4);
}

TEST(ACoffer, KeepsTheWorkDoneOnItWhileAnotherIsTried) {
  Game game = scene(kCoffer + std::string("k@k"));
  act(game, "lllllhh");
  EXPECT_EQ(turns_to_open_coffer(game), 7);
}

TEST(ACoffer, IsHeardBeingForced) {
  Game game = scene_facing(Dir::West, kCoffer + std::string("..p..@k"));
  EXPECT_THAT(act(game, "l"), HasSubstr("has heard something"));
}

TEST(TheWire, KeepsThePrizeFromBeingLiftedInPassing) {
  Game game = scene(kPrize + std::string("A.@P"));
  EXPECT_THAT(act(game, "l"), HasSubstr("wired"));
  EXPECT_EQ(game.hero.gold, 15);
}

TEST(TheWire, RingsTheBellAndBringsEvenTheSleepers) {
  Game game = scene(kPrize + std::string("x: porter, asleep\nA.@P.........+.x"));
  act(game, "l");
  EXPECT_THAT(play(game, PickUp{}), HasSubstr("clangs"));
  EXPECT_EQ(game.hero.gold, 85);
  act(game, "..............");
  EXPECT_EQ(heist_of(game).alarm, 1);
  EXPECT_LE(distance(first_monster(game).pos, game.hero.pos), 2);
}

TEST(TheWire, IsHarmlessOnceEveryRopeIsCut) {
  Game game = scene(kPrize + std::string("A..\nA@P"));
  EXPECT_THAT(act(game, "hhhhhh"), HasSubstr("another bell"));
  EXPECT_TRUE(heist_of(game).prize_is_wired);
  act(game, "yyyyyy");
  EXPECT_THAT(act(game, "l"), Not(HasSubstr("clangs")));
  EXPECT_EQ(game.hero.gold, 85);
}

TEST(ATable, IsVaultedStraightInOneMoveIfThereIsGroundBeyond) {
  Game game = scene("t: table\n@t.tt.\n.t....");
  const Pos start = game.hero.pos;
  act(game, "n");
  EXPECT_EQ(game.hero.pos, start);
  EXPECT_EQ(step_east(game), (StepView{"vault the table", 3, true}));
  act(game, "ll");
  EXPECT_EQ(game.hero.pos, (start + Pos{2, 0}));
  EXPECT_EQ(game.turn, 1);
}

TEST(AnAlly, IsNeitherStruckNorPassedByAHeroWhoIsCaughtInATrap) {
  Game game = scene("x: porter, ally\n@x.");
  const Pos start = game.hero.pos;
  game.hero.afflictions.push_back({Condition::Trapped, 5});
  EXPECT_THAT(act(game, "l"), HasSubstr("trapped leg"));
  EXPECT_EQ(game.hero.pos, start);
  EXPECT_EQ(first_monster(game).hp, first_monster(game).max_hp);
}

TEST(TheGloam, FollowABareRushAndDrinkIt) {
  Game game = scene("l: lurker\nl....@............");
  step(game, ToggleVeil{});
  act(game, "..llllll.");
  EXPECT_EQ(distance(first_monster(game).pos, game.hero.pos), 3);
  const int rush = heist_of(game).rush;
  act(game, ".");
  EXPECT_EQ(heist_of(game).rush, rush - 2);
  EXPECT_EQ(game.hero.hp, 10);
}

}  // namespace
}  // namespace rl
