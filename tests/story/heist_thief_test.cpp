#include <gmock/gmock.h>

#include "engine/state/counters.hpp"
#include "modes/heist/heist.hpp"
#include "modes/heist/tallies.hpp"
#include "story/heist_scenes.hpp"
#include "support/staging.hpp"

namespace rl {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

TEST(TheRush, BurnsOnlyUnveiledAndIsRenewedAtAFlame) {
  Game game = scene("@...*");
  act(game, "...");
  EXPECT_EQ(heist_of(game).rush, 32);
  step(game, ToggleVeil{});
  EXPECT_THAT(act(game, std::string(31, '.')), HasSubstr("gutters out"));
  EXPECT_THAT(play(game, ToggleVeil{}), HasSubstr("spent"));
  act(game, "lll");
  EXPECT_EQ(heist_of(game).rush, 32);
}

TEST(TheRush, ShowsLootThatTheDarkHides) {
  Game game = scene("@..$");
  EXPECT_THAT(view_of(game).items, IsEmpty());
  step(game, ToggleVeil{});
  EXPECT_EQ(view_of(game).items.size(), 1U);
}

TEST(AFlare, DazzlesForAQuarterOfTheRush) {
  Game game = scene("..@w");
  set_hunting(game, first_monster(game));
  trick(game, Trick::Flare);
  act(game, "..");
  EXPECT_EQ(heist_of(game).rush, 24);
  EXPECT_EQ(heist_of(game).most_rush, 24);
  EXPECT_EQ(game.hero.hp, 10);
  EXPECT_THAT(heist_of(game).watched, IsEmpty());
}

TEST(AStub, LightsALampFromAfar) {
  Game game = scene("@....i");
  EXPECT_THAT(trick(game, Trick::Stub, {5, 0}), HasSubstr("lights the lamp"));
}

TEST(Steps, AreLouderOnBoardsAndWithAHeavyPurseButNotWhileTheClockStrikes) {
  Game game = scene("c: carpet\n.c.\n=@.");
  const auto noise = [&](Dir dir) { return heist_of(game).steps[index_of(dir)].noise; };
  EXPECT_EQ(noise(Dir::North), 0);
  EXPECT_EQ(noise(Dir::East), 1);
  EXPECT_EQ(noise(Dir::West), 3);
  game.hero.gold = 100;
  EXPECT_EQ(noise(Dir::East), 3);
  act(game, std::string(heist_of(game).turns_to_chime, '.'));
  EXPECT_EQ(noise(Dir::West), 0);
}

TEST(ALock, TakesNineTurnsToPickInTheDark) {
  Game game = scene_on({Calling::Bellringer}, "@L>");
  EXPECT_THAT(act(game, "lllllllll"), HasSubstr("The lock gives."));
  act(game, "ll");
  EXPECT_EQ(game.status, Status::Won);
}

TEST(Phasing, CostsTwoHpATurn) {
  Game game = scene("@#.");
  step(game, Phase{Dir::East});
  act(game, "l...");
  EXPECT_EQ(game.hero.hp, 8);
}

TEST(Bargains, RiseInPriceAndCanBeStolenBack) {
  Game game = scene_facing(Dir::West, "@p\n.p");
  game.hero.gold = 100;
  trick(game, Trick::Bargain, {1, 0});
  act(game, "A");
  EXPECT_EQ(game.hero.gold, 85);
  trick(game, Trick::Bargain, {1, 1});
  EXPECT_EQ(view_of(game).question->choices[0].price, 22);
  step(game, Answer{false});
  EXPECT_THAT(trick(game, Trick::Steal, {1, 0}), HasSubstr("the bargain is off"));
  EXPECT_EQ(game.hero.gold, 100);
}

TEST(Bargains, CanHireAnAlly) {
  Game game = scene_facing(Dir::East, "@p...w");
  game.hero.gold = 30;
  trick(game, Trick::Bargain, {1, 0});
  act(game, "B");
  set_hunting(game, game.level.monsters[1]);
  EXPECT_THAT(act(game, "...."), HasSubstr("The porter hits the watchman"));
}

TEST(Tools, SmokeHidesTheHeroInALitRoom) {
  Game game = scene_facing(Dir::West, "@....p\n*.....");
  step(game, Use{'a'});
  act(game, "l.");
  EXPECT_EQ(first_monster(game).noticed, Noticed::Nothing);
  EXPECT_THAT(game.hero.pack, IsEmpty());
}

TEST(Tools, OilTripsAHunterAndBurns) {
  Game game = scene("pack: flask of oil\n@....w");
  set_hunting(game, first_monster(game));
  Game burning = game;
  step(game, Use{'a'});
  EXPECT_THAT(act(game, "..."), HasSubstr("goes sprawling"));
  EXPECT_THAT(act(game, "l"), HasSubstr("You fell"));
  step(burning, Throw{'a', {3, 1}});
  EXPECT_THAT(trick(burning, Trick::Stub, {2, 0}), HasSubstr("The floor goes up"));
}

TEST(Tools, AWedgeKeepsAHunterOutAndCanBeTakenBack) {
  Game game = scene("pack: wedge\n@+..w");
  set_hunting(game, first_monster(game));
  step(game, Use{'a'});
  act(game, std::string(20, '.'));
  EXPECT_EQ(game.hero.hp, 10);
  act(game, "l");
  EXPECT_EQ(number_of(game, "wedge"), 1);
}

TEST(Tools, AMouseDrawsTheWatchAfterIt) {
  Game game =
      scene_facing(Dir::South, "pack: wind-up mouse\n@...........\n#######.####\n#######p####");
  step(game, Throw{'a', {3, 1}});
  act(game, "......");
  EXPECT_EQ(first_monster(game).noticed, Noticed::Sound);
}

TEST(Tools, MeatAndADartPutHuntersToSleep) {
  for (const char* tool : {"cut of meat", "poppy dart"}) {
    Game game = scene(std::string("pack: ") + tool + "\n@...d");
    set_hunting(game, first_monster(game));
    step(game, Throw{'a', first_monster(game).pos});
    EXPECT_TRUE(has(first_monster(game), Condition::Asleep)) << tool;
  }
}

TEST(ThePack, HoldsSixButForKeys) {
  Game game = scene(
      "pack: smoke pot, flask of oil, wedge, cut of meat, poppy dart, heel of bread\nx: wind-up "
      "mouse\nk: iron key\n@xk");
  EXPECT_THAT(act(game, "l"), HasSubstr("no room"));
  EXPECT_THAT(act(game, "l"), HasSubstr("You take an iron key"));
}

}  // namespace
}  // namespace rl
