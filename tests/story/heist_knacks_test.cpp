#include <gmock/gmock.h>

#include "story/heist_scenes.hpp"

namespace rl {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

std::string one(std::string_view kind) { return "x: " + std::string(kind) + "\n"; }

TEST(ASergeant, CannotBeFelledAndWhistlesUpTheWholeFloor) {
  Game game = scene_facing(Dir::East, one("sergeant") + "@x..............+.....p");
  act(game, "l");
  EXPECT_EQ(first_monster(game).hp, 2);
  EXPECT_EQ(game.level.monsters.back().mood, Mood::Angered);
}

TEST(AnAssessor, SensesAHeavyPurseBehindHerInTheDark) {
  Game game = scene_facing(Dir::East, one("assessor") + "@..x..");
  EXPECT_FALSE(is_watched(game));
  game.hero.gold = 100;
  EXPECT_TRUE(is_watched(game));
}

TEST(AGoose, SeesBehindItAndHonksUpTheHouse) {
  Game game = scene_facing(Dir::East, one("goose") + "y: porter, asleep\n@.x...y");
  EXPECT_TRUE(is_watched(game));
  EXPECT_THAT(wait_for(game, 5), HasSubstr("honks"));
  EXPECT_FALSE(is_helpless(game.level.monsters.back()));
}

TEST(ABargeman, HooksFromFourCellsAndDragsTheHeroIn) {
  Game game = scene(one("bargeman") + "*@...x");
  set_hunting(game, first_monster(game));
  EXPECT_THAT(wait_for(game, 2), HasSubstr("drags you in"));
  EXPECT_EQ(distance(game.hero.pos, first_monster(game).pos), 1);
  EXPECT_EQ(game.hero.hp, 8);
}

TEST(AMonk, MindsNoLightButHuntsAtASecondNoise) {
  Game game = scene_facing(Dir::West, one("monk") + "@==.x");
  step(game, ToggleVeil{});
  wait_for(game, 3);
  EXPECT_EQ(first_monster(game).noticed, Noticed::Nothing);
  act(game, "l");
  EXPECT_EQ(first_monster(game).mood, Mood::Wandering);
  act(game, "l");
  EXPECT_EQ(first_monster(game).mood, Mood::Angered);
}

TEST(AThurifer, LeavesSmokeBehindHim) {
  Game game = scene(one("thurifer") + "@#x......");
  wait_for(game, 3);
  EXPECT_EQ(cloud_at(game.level, first_monster(game).pos + Dir::West), Cloud::Smoke);
}

TEST(ASexton, RaisesTheAlarmOnceForAnOpenCoffer) {
  Game game = scene_facing(Dir::East, one("sexton") + "k: open coffer\n@#x..k");
  EXPECT_THAT(wait_for(game, 1), HasSubstr("open coffer"));
  EXPECT_THAT(wait_for(game, 30), Not(HasSubstr("open coffer")));
}

TEST(ALinkboy, KeepsUpWithoutStrikingAndCallsTheOthers) {
  Game game = scene(one("linkboy") + "..x@.............\n################.\n...........p.....");
  set_hunting(game, first_monster(game));
  act(game, "lllllllllll");
  EXPECT_LE(distance(game.hero.pos, first_monster(game).pos), 3);
  EXPECT_EQ(game.level.monsters.back().mood, Mood::Angered);
}

TEST(ALensman, SweepsANarrowBeamThroughTheDark) {
  Game game =
      scene(one("lensman") + "...........\n...........\nx..........\n...........\n...@.......");
  first_monster(game).heading = Dir::East;
  EXPECT_TRUE(is_watched(game, {0, -2}));
  EXPECT_FALSE(is_watched(game));
  wait_for(game, 2);
  EXPECT_EQ(first_monster(game).heading, Dir::SouthEast);
}

TEST(ATallowMan, DripsWaxAndMeltsInAFlare) {
  Game game = scene(one("tallow man") + "@....x");
  set_hunting(game, first_monster(game));
  step(game, ToggleVeil{});
  wait_for(game, 1);
  EXPECT_EQ(terrain_toward(game, {5, 0}), Terrain::Wax);
  trick(game, Trick::Flare);
  EXPECT_THAT(game.level.monsters, IsEmpty());
}

TEST(AnEel, BitesOnlyThoseWhoWade) {
  Game game = scene(one("eel, water") + "@~x~");
  step(game, ToggleVeil{});
  wait_for(game, 8);
  EXPECT_EQ(game.hero.hp, 10);
  first_monster(game).pos = game.hero.pos + Pos{3, 0};
  act(game, "l..");
  EXPECT_LT(game.hero.hp, 10);
}

TEST(AGargoyle, IsStoneInTheLightAndComesInTheDark) {
  Game game = scene(one("gargoyle") + "*@x");
  EXPECT_THAT(act(game, "l"), HasSubstr("does not seem to notice"));
  wait_for(game, 4);
  EXPECT_EQ(game.hero.hp, 10);
  act(game, "h..");
  EXPECT_LT(game.hero.hp, 10);
}

TEST(AGargoyle, NeverPlugsADoorway) {
  Game game = scene(one("gargoyle, door") + "*@x.");
  act(game, "ll");
  EXPECT_EQ(game.hero.pos.x, 4);
}

TEST(AWickThief, PinchesOutLampsAndSwallowsTheRushUntilItIsStruck) {
  Game lamp = scene(one("wick-thief") + "@#x...*");
  wait_for(lamp, 5);
  EXPECT_EQ(terrain_toward(lamp, {6, 0}), Terrain::ColdLamp);

  Game game = scene(one("wick-thief") + "@x");
  step(game, ToggleVeil{});
  wait_for(game, 1);
  EXPECT_EQ(heist_of(game).rush, 0);
  act(game, "l");
  EXPECT_EQ(heist_of(game).rush, 32);
}

TEST(TheRisen, ShuffleThroughLightAtWhoeverIsNearest) {
  Game game = scene(one("risen") + "y: porter, still\n@*....x..y");
  wait_for(game, 8);
  EXPECT_EQ(game.hero.hp, 10);
  EXPECT_LT(game.level.monsters.back().hp, 3);

  Game alone = scene(one("risen") + "*@...x");
  wait_for(alone, 10);
  EXPECT_LT(alone.hero.hp, 10);
}

TEST(Bats, PassOnANoiseToThoseWhoWouldNotHaveHeardIt) {
  Game game = scene(one("bats") + "@=.x....p");
  game.level.monsters.back().route = {game.level.monsters.back().pos};
  game.level.monsters.back().heading = Dir::East;
  act(game, "l");
  EXPECT_EQ(game.level.monsters.back().goal, first_monster(game).pos);
}

TEST(AJackdaw, TakesAQuarterOfAPurseThatClinks) {
  Game game = scene(one("jackdaw") + "@...x");
  wait_for(game, 6);
  EXPECT_EQ(game.hero.gold, 15);
  game.hero.gold = 100;
  wait_for(game, 10);
  EXPECT_EQ(game.hero.gold, 75);
  EXPECT_EQ(first_monster(game).gold, 25);
  EXPECT_EQ(first_monster(game).pos, first_monster(game).post);
}

TEST(Moths, GiveAwayABareRush) {
  Game game = scene("@.m");
  step(game, ToggleVeil{});
  EXPECT_THAT(wait_for(game, 4), HasSubstr("Wings batter"));
}

TEST(AGaunt, StrikesAllRoundATurnAfterItRears) {
  Game game = scene("...\n@G.\n...");
  EXPECT_THAT(wait_for(game, 2), HasSubstr("rears"));
  EXPECT_EQ(heist_of(game).threatened.size(), 8U);
}

}  // namespace
}  // namespace rl
