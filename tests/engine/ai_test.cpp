#include <gmock/gmock.h>

#include "support/staging.hpp"

namespace rl {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

// A hoarder with no gold near roams like any other, but never stops to rest on a whim.
void set_roaming(Monster& monster, Dir heading) {
  monster.mood = Mood::Wandering;
  monster.duty = Duty::Hoard;
  monster.heading = heading;
}

TEST(Minds, InertiaIsTheChanceOfStayingAtRest) {
  int stayed = 0;
  int inertia = 0;
  for (int seed = 0; seed < 1000; ++seed) {
    Game game = game_from({"#####", "#@.H#", "#####"}, seed);
    inertia = first_monster(game).kind->inertia;
    play(game, ".");
    if (first_monster(game).mood == Mood::Resting) ++stayed;
  }
  EXPECT_NEAR(stayed, inertia * 10, 45);
}

TEST(Minds, OnlyAggressiveKindsAreAngeredByNoticingTheHero) {
  Game game = game_from({"#########", "#I..@..H#", "#########"});
  for (Monster& monster : game.level.monsters) monster.mood = Mood::Wandering;
  play(game, "..");
  EXPECT_EQ(game.level.monsters[0].mood, Mood::Wandering);
  EXPECT_EQ(game.level.monsters[1].mood, Mood::Angered);
}

TEST(Minds, AWandererKeepsItsHeadingAndTurnsAtAWall) {
  Game game = game_from({"######",  //
                         "#I...#",  //
                         "####.#",  //
                         "#@...#",  //
                         "######"});
  set_roaming(first_monster(game), Dir::East);
  play(game, "...");
  EXPECT_EQ(first_monster(game).pos, (Pos{4, 1}));
  play(game, ".");
  EXPECT_EQ(first_monster(game).pos, (Pos{4, 2}));
}

TEST(Minds, WanderersTurnAtEachOther) {
  Game game = game_from({"##########", "#@+..II..#", "##########"});
  set_roaming(game.level.monsters[0], Dir::East);
  set_roaming(game.level.monsters[1], Dir::West);
  play(game, "..");
  EXPECT_EQ(game.level.monsters[0].pos.x, 4);
  EXPECT_EQ(game.level.monsters[1].pos.x, 7);
}

TEST(Minds, AngeredMonstersQueueRatherThanShareACell) {
  Game game = game_from({"########", "#@..H.E#", "########"});
  make_hardy(game.hero);
  for (Monster& monster : game.level.monsters) monster.mood = Mood::Angered;
  play(game, "......");
  EXPECT_EQ(picture_of(game)[1], "#@HE...#");
}

// The middle row of the picture after each of so many turns of waiting.
Rows cast(Game& game, int turns) {
  Rows frames;
  while (turns-- > 0) {
    play(game, ".");
    frames.push_back(picture_of(game)[1]);
  }
  return frames;
}

Game angry_game(const Rows& rows, std::uint64_t seed = 1) {
  Game game = game_from(rows, seed);
  make_hardy(game.hero);
  for (Monster& monster : game.level.monsters) anger(game, monster);
  return game;
}

TEST(Minds, AHunterComesStraightAcrossARoom) {
  Game game = angry_game({"########", "#......#", "#@....Z#", "#......#", "########"});
  wait_turns(game, 2);
  EXPECT_EQ(picture_of(game)[2], "#@..Z..#");
}

TEST(Minds, OneThatOnlyDriftsDoesNotDriftOverAnEdge) {
  Game game = angry_game({"######", "#:::##", "#:P@##", "#:::##", "######"});
  wait_turns(game, 100);
  EXPECT_EQ(game.level.monsters.size(), 1U);
}

TEST(Minds, AMimicMadeInPlayIsInDisguise) {
  Game game = game_from({"####", "#@.#", "####"});
  game.wizard = true;
  play(game, Conjure{"xeroc"});
  EXPECT_TRUE(first_monster(game).disguise);
}

TEST(Duties, APatrolTurnsRoundAndStepsBackInTheSameTurn) {
  Game game = game_from({"#####", "#.p.#", "#.@.#", "#####"});
  set_wandering(first_monster(game));
  EXPECT_THAT(cast(game, 5), ElementsAre("#..p#", "#.p.#", "#p..#", "#.p.#", "#..p#"));
}

TEST(Duties, APatrolIsNeverFoundAtRestAndGoesBackToItsBeat) {
  Game game = game_from({"#######", "#@#.Z.#", "###...#", "###...#", "#######"});
  Monster& patrol = first_monster(game);
  for (int i = 0; i < 20; ++i)
    EXPECT_EQ(make_monster(*patrol.kind, patrol.pos, game.rng).mood, Mood::Wandering);
  set_wandering(patrol);
  patrol.pos = {3, 3};
  wait_turns(game, 6);
  EXPECT_EQ(patrol.pos.y, 1);
}

TEST(Duties, AHoarderStaysOnItsGoldUntilTheHeroIsAtHand) {
  Game game = game_from({"########", "#@..$.O#", "########"});
  make_hardy(game.hero);
  set_wandering(first_monster(game));
  EXPECT_EQ(cast(game, 10).back(), "#@..O..#");
  EXPECT_THAT(play(game, "ll"), HasSubstr("notices you"));
}

TEST(Duties, AHoarderIsNotDistractedByGoldThatItCannotReach) {
  Game game = game_from({"#########", "#@...O#$#", "#########"});
  set_wandering(first_monster(game));
  EXPECT_THAT(play(game, "."), HasSubstr("notices you"));
}

TEST(Tactics, APackTakesTheWayRoundToGetBehindTheHero) {
  Game game = angry_game({"########",  //
                          "#..@.EE#",  //
                          "#.###.##",  //
                          "#.....##",  //
                          "########"});
  EXPECT_EQ(cast(game, 20).back(), "#.E@E..#");
}

TEST(Tactics, OneOfAPackRousesTheRest) {
  Game game = game_from({"########", "#@...EE#", "########"});
  set_wandering(first_monster(game));
  play(game, ".");
  EXPECT_EQ(game.level.monsters[1].mood, Mood::Angered);
}

TEST(Tactics, AnArcherKeepsItsDistanceAndShoots) {
  Game game = angry_game({"############", "#@.C.......#", "############"});
  EXPECT_THAT(wait_turns(game, 20), HasSubstr("shoots"));
  EXPECT_THAT(cast(game, 10), Each("#@...C.....#"));
}

TEST(Tactics, AnArcherWithItsBackToTheWallHoldsItsGround) {
  Game game = angry_game({"######", "#@..C#", "######"});
  EXPECT_THAT(cast(game, 20), Each("#@..C#"));
}

TEST(Tactics, AnArcherIsCaughtByAHeroWhoPressesOn) {
  const std::string wall(40, '#');
  Game game = angry_game({wall, "#@....C" + std::string(32, '.') + "#", wall});
  EXPECT_THAT(play(game, std::string(20, 'l')), testing::ContainsRegex("You (hit|miss) the"));
}

TEST(Tactics, AnArcherThatCannotShootClosesIn) {
  Game game = angry_game({"##########", "#@...C...#", "##########"});
  afflict(game, first_monster(game), Condition::Cancelled);
  EXPECT_EQ(cast(game, 4).back(), "#@C......#");
}

TEST(Tactics, AnAmbusherWaitsUntilTheHeroIsTwoStepsOff) {
  Game game = game_from({"#######", "#@...S#", "#######"});
  EXPECT_THAT(cast(game, 20), Each("#@...S#"));
  EXPECT_THAT(play(game, "l"), Not(HasSubstr("springs")));
  EXPECT_THAT(play(game, "l"), HasSubstr("springs at you"));
  EXPECT_EQ(picture_of(game)[1], "#..@S.#");
}

TEST(Tactics, ASentryCallsWhatIsOutOfSight) {
  Game game = game_from({"##################", "#K..@..+........Z#", "##################"});
  for (Monster& monster : game.level.monsters) set_wandering(monster);
  EXPECT_THAT(play(game, "."), HasSubstr("raises the alarm"));
  EXPECT_EQ(game.level.monsters[1].goal, game.hero.pos);
}

TEST(Tactics, ACowardRunsStaysAwayAndFightsOnlyWhenCornered) {
  Game game = angry_game({"#######", "#@H...#", "#######"});
  first_monster(game).max_hp = 3000;
  first_monster(game).hp = 1000;
  EXPECT_THAT(wait_turns(game, 3), HasSubstr("turns and runs"));
  EXPECT_THAT(cast(game, 20), Each("#@...H#"));
  EXPECT_THAT(play(game, "lll."), testing::ContainsRegex("hobgoblin (hits|misses) you"));
}

}  // namespace
}  // namespace rl
