#include <gmock/gmock.h>

#include "story/heist_scenes.hpp"

namespace rl {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

TEST(TheWatch, SeeFarInTheLightAndOnlyCloseInTheDark) {
  Game game = scene_facing(Dir::West, "@.....p");
  EXPECT_THAT(heist_of(game).watched, Not(Contains(game.hero.pos + Dir::East)));
  step(game, ToggleVeil{});
  EXPECT_THAT(heist_of(game).watched, Contains(game.hero.pos));
  EXPECT_EQ(first_monster(game).noticed, Noticed::Nothing) << "The cell was not marked before.";
}

TEST(TheWatch, GrowSuspiciousThenHuntThenStrike) {
  Game game = scene_facing(Dir::West, "@..p");
  EXPECT_THAT(act(game, "l"), HasSubstr("has glimpsed you"));
  EXPECT_THAT(act(game, "."), HasSubstr("Thief!"));
  act(game, ".");
  EXPECT_EQ(game.hero.hp, 10);
  EXPECT_THAT(heist_of(game).threatened, Contains(game.hero.pos));
  act(game, ".");
  EXPECT_EQ(game.hero.hp, 8);
}

TEST(TheWatch, HuntAtASecondGlimpseHoweverFarOrLate) {
  Game game = scene_facing(Dir::West, "&*.......\n@.....p..");
  EXPECT_THAT(act(game, "."), HasSubstr("has glimpsed you"));
  act(game, "k");
  EXPECT_THAT(act(game, "j"), HasSubstr("Thief!"));
}

TEST(TheGreedy, KeepTheirBackTurnedForAsLongAsTheyGrubForACoin) {
  Game game = scene_facing(Dir::West, "@...p...\n........");
  trick(game, Trick::Toss, {7, 1});
  for (int turn = 0; turn < 10; ++turn) {
    act(game, ".");
    EXPECT_GT(offset_of(first_monster(game).heading).x, 0) << turn;
  }
  act(game, "......");
  EXPECT_EQ(first_monster(game).pos, (Pos{5, 1}));
}

TEST(ACurtain, IsGoodForOneAmbush) {
  Game game = scene("@&p");
  act(game, "l");
  first_monster(game).mood = Mood::Angered;
  first_monster(game).noticed = Noticed::Trail;
  EXPECT_THAT(act(game, "l"), HasSubstr("You fell the porter"));
  EXPECT_EQ(game.level.terrain[game.hero.pos], Terrain::Floor);
}

TEST(TheWatch, LoseAHeroWhoHidesOutOfSight) {
  Game game = scene("p.@+.&\n####..");
  set_hunting(game, first_monster(game));
  act(game, "lll" + std::string(16, '.'));
  EXPECT_EQ(first_monster(game).noticed, Noticed::Nothing);
  EXPECT_EQ(game.hero.hp, 10);
}

TEST(TheWatch, AreFelledFromBehindAndTheBodyRaisesTheAlarm) {
  Game game = scene_facing(Dir::East, "x: watchman, route 1\n@p.........1\n...........x");
  EXPECT_THAT(act(game, "l"), HasSubstr("You fell the porter"));
  EXPECT_EQ(game.level.items[0].item.kind->id, "body");

  const int before = heist_of(game).turns_to_next.value();
  Monster& watchman = first_monster(game);
  watchman.route = {game.hero.pos + Pos{3, 0}};
  game.hero.pos = {12, 2};
  watchman.pos = {8, 1};
  EXPECT_THAT(act(game, "......"), HasSubstr("found a body"));
  EXPECT_LT(heist_of(game).turns_to_next, before - 50);
}

TEST(TheWatch, AreOnGuardWhenTheyComeToLookButNotWhileTheyGrubForACoin) {
  Game game = scene_facing(Dir::East, "@p.......");
  Game curious = game;
  first_monster(curious).noticed = Noticed::Sound;
  EXPECT_EQ(heist_of(curious).steps[index_of(Dir::East)].bump, "hit the porter for 1");
  trick(game, Trick::Toss, {2, 0});
  EXPECT_EQ(heist_of(game).steps[index_of(Dir::East)].bump,
            "fell the porter (dead; alarm 35 sooner)");
}

TEST(TheDazzled, AreSlippedPast) {
  Game game = scene("@w.");
  set_hunting(game, first_monster(game));
  trick(game, Trick::Flare);
  act(game, "l");
  EXPECT_GT(game.hero.pos.x, first_monster(game).pos.x);
}

TEST(AHound, IsNotMissed) {
  Game game = scene("x: hound, asleep\n@x");
  act(game, "l");
  EXPECT_EQ(heist_of(game).turns_to_next, 149);
  EXPECT_TRUE(heist_of(game).rating.bloodless);
}

TEST(TheWatch, AreMissedTheMoreForEachWhoIsFelled) {
  Game game = scene("x: porter, asleep\nx@x");
  act(game, "h");
  EXPECT_EQ(heist_of(game).steps[index_of(Dir::East)].bump,
            "fell the porter (dead; alarm 70 sooner)");
}

TEST(TheWatch, CostFourHpInAFairFight) {
  Game game = scene("@w");
  set_hunting(game, first_monster(game));
  act(game, "lll");
  EXPECT_THAT(game.level.monsters, IsEmpty());
  EXPECT_EQ(game.hero.hp, 6);
}

TEST(TheWatch, CatchAHeroWhoOnlyWalksAway) {
  Game game = scene("w@..........");
  set_hunting(game, first_monster(game));
  act(game, "llllll");
  EXPECT_LT(game.hero.hp, 10);
}

TEST(TheWatch, CannotBeRobbedToTheirFace) {
  Game game = scene_facing(Dir::West, "x: porter, carries 5 gold\n@x");
  EXPECT_THAT(trick(game, Trick::Steal, {1, 0}), HasSubstr("no pocket"));
}

TEST(TheWatch, ComeToRelightWhatIsSnuffed) {
  Game game = scene_facing(Dir::East, "&@......\n#*....w.");
  EXPECT_THAT(act(game, "jh"), HasSubstr("goes to relight the lamp"));
  EXPECT_THAT(act(game, "........"), HasSubstr("relights the lamp"));
}

TEST(TheWatch, GoToWhereACoinRings) {
  Game game = scene_facing(Dir::East, "@.......\n........\n.......p");
  EXPECT_THAT(trick(game, Trick::Toss, {4, 0}), HasSubstr("goes to grub"));
  EXPECT_EQ(first_monster(game).goal, (game.hero.pos + Pos{4, 0}));
  EXPECT_EQ(game.hero.gold, 14);
}

TEST(AClerk, RingsTheBellUnlessItsRopeIsCut) {
  Game rung = scene_facing(Dir::West, "@..c...A");
  EXPECT_THAT(act(rung, "l........"), HasSubstr("bell clangs"));
  Game cut = scene_facing(Dir::West, "A@..c...");
  EXPECT_THAT(act(cut, "hl........"), Not(HasSubstr("bell clangs")));
}

TEST(AHeavyBlow, FallsOnTheCellsThatItMarked) {
  Game stayed = scene("...\n@T.\n...");
  set_hunting(stayed, first_monster(stayed));
  EXPECT_THAT(act(stayed, "."), HasSubstr("rears back"));
  EXPECT_EQ(heist_of(stayed).threatened.size(), 3U);
  Game dodged = stayed;
  act(stayed, ".");
  EXPECT_EQ(stayed.hero.hp, 7);
  EXPECT_THAT(act(dodged, "u"), HasSubstr("empty air"));
  EXPECT_EQ(dodged.hero.hp, 10);
}

TEST(ABolt, HitsWhoeverIsFirstInItsLine) {
  Game game = scene("x: porter, asleep\n@..x.a\n*.....");
  set_hunting(game, game.level.monsters[1]);
  EXPECT_THAT(act(game, ".."), HasSubstr("hits the porter for 3"));
  EXPECT_EQ(game.hero.hp, 10);
}

TEST(ASleeper, StirsAtOneNoiseAndWakesAtTwo) {
  Game game = scene("x: porter, asleep\n@===x");
  EXPECT_THAT(act(game, "l"), HasSubstr("stirs"));
  Game patient = game;
  EXPECT_THAT(act(game, "l"), HasSubstr("wakes"));
  EXPECT_THAT(act(patient, ".....l"), Not(HasSubstr("wakes")));
}

TEST(AHound, FollowsAScentButNotThroughWater) {
  for (const bool wades : {false, true}) {
    Game game = scene_facing(Dir::West, wades ? "d#@..~....." : "d#@........");
    act(game, "lllllll");
    first_monster(game).pos = {4, 1};
    first_monster(game).route = {{4, 1}};
    act(game, "......");
    EXPECT_EQ(first_monster(game).mood == Mood::Angered, !wades);
  }
}

TEST(TheGloam, HuntByEarAndShrinkFromTheRush) {
  Game game = scene("x: lurker, still\n@===.x..");
  act(game, "ll");
  EXPECT_THAT(act(game, "....."), HasSubstr("The lurker hits you for 2."));
  const int hp = game.hero.hp;
  step(game, ToggleVeil{});
  act(game, ".....");
  EXPECT_EQ(game.hero.hp, hp);
  EXPECT_GT(distance(first_monster(game).pos, game.hero.pos), 2);
}

TEST(TheGloam, FightTheWatch) {
  Game game = scene("x: lurker, still\n@#xp");
  act(game, "....");
  ASSERT_EQ(game.level.monsters.size(), 1U);
  EXPECT_EQ(first_monster(game).kind->id, "lurker");
}

TEST(TheAlarm, WakesSleepersThenSendsAPatrolThenTheBailiff) {
  Game game = scene("x: porter, asleep\n@#x#....>");
  EXPECT_THAT(act(game, std::string(150, '.')), HasSubstr("uneasy"));
  EXPECT_FALSE(has(first_monster(game), Condition::Asleep));
  act(game, std::string(150, '.'));
  EXPECT_EQ(game.level.monsters.size(), 3U);
  act(game, std::string(150, '.'));
  EXPECT_EQ(heist_of(game).alarm, 3);
  EXPECT_EQ(game.level.monsters.back().kind->id, "bailiff");
}

TEST(TheBailiff, CannotBeHurtButCanBePaid) {
  Game game = scene("@B.");
  game.hero.gold = 60;
  act(game, "l");
  EXPECT_EQ(first_monster(game).hp, first_monster(game).max_hp);
  trick(game, Trick::Bargain, {1, 0});
  act(game, "A");
  EXPECT_THAT(game.level.monsters, IsEmpty());
}

}  // namespace
}  // namespace rl
