#include <gmock/gmock.h>

#include "story/heist_scenes.hpp"

namespace rl {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

TEST(AMirror, DazzlesOrLightsFromAfarForRushAndIsKept) {
  Game game = scene("pack: hand mirror\ni..@.....w");
  hurl(game, "hand_mirror", {6, 0});
  EXPECT_TRUE(has(first_monster(game), Condition::Dazzled));
  hurl(game, "hand_mirror", {-3, 0});
  EXPECT_EQ(terrain_toward(game, {-3, 0}), Terrain::Lamp);
  EXPECT_EQ(heist_of(game).most_rush, 20);
  EXPECT_THAT(hurl(game, "hand_mirror", {1, 0}), HasSubstr("nothing there"));
}

TEST(ABottle, IsHeardFarOffAndItsGlassCutsAHunter) {
  Game far = scene_facing(Dir::East, "pack: empty bottle\n@..........p..");
  hurl(far, "empty_bottle", {3, 0});
  EXPECT_EQ(first_monster(far).noticed, Noticed::Sound);

  Game chase = scene("pack: empty bottle\n@.....w");
  set_hunting(chase, first_monster(chase));
  hurl(chase, "empty_bottle", {4, 0});
  EXPECT_EQ(first_monster(chase).hp, 2);
}

TEST(Felt, HushesBoardsOrABell) {
  Game floor = scene("pack: roll of felt\n@=");
  step(floor, Use{slot_of(floor, "roll_of_felt")});
  EXPECT_EQ(noise_toward(floor, Dir::East), 0);

  Game bell = scene("pack: roll of felt\n@....A");
  hurl(bell, "roll_of_felt", {5, 0});
  EXPECT_EQ(terrain_toward(bell, {5, 0}), Terrain::CutBell);
}

TEST(ASquib, GoesOffLaterAndDazzlesThoseBesideIt) {
  Game game = scene_facing(Dir::East, "pack: squib\n@......p..");
  hurl(game, "squib", {6, 0});
  EXPECT_THAT(wait_for(game, 4), Not(HasSubstr("bang")));
  EXPECT_THAT(wait_for(game, 1), HasSubstr("bang"));
  EXPECT_TRUE(has(first_monster(game), Condition::Dazzled));
}

TEST(AGrapnel, CarriesTheHeroOrTripsAFoeOrFishesThroughAGrille) {
  Game swing = scene("pack: grapnel\n@~~~~.*");
  hurl(swing, "grapnel", {5, 0});
  EXPECT_EQ(swing.hero.pos.x, 6);

  Game trip = scene("pack: grapnel\n@...w");
  hurl(trip, "grapnel", {4, 0});
  EXPECT_TRUE(has(first_monster(trip), Condition::Sprawled));

  Game fish = scene("pack: grapnel\nx: grille\ny: candlestick\n@x.y*");
  EXPECT_THAT(hurl(fish, "grapnel", {2, 0}), HasSubstr("nothing there"));
  hurl(fish, "grapnel", {3, 0});
  EXPECT_EQ(fish.hero.gold, 35);
}

TEST(Acid, OpensACofferOrAGrilleAtOnceOrBurns) {
  Game game = scene("pack: 3 vial of acid\nx: grille\nk: coffer, candlestick\nx@k\n...\n.w.");
  hurl(game, "vial_of_acid", first_monster(game).pos - game.hero.pos);
  EXPECT_THAT(game.level.monsters, IsEmpty());
  hurl(game, "vial_of_acid", {1, 0});
  EXPECT_EQ(game.hero.gold, 35);
  hurl(game, "vial_of_acid", {-1, 0});
  EXPECT_EQ(terrain_toward(game, {-1, 0}), Terrain::Floor);
}

TEST(AScreen, HidesTheHeroInTheLightAndStopsAGap) {
  Game hide = scene_facing(Dir::West, "pack: folding screen\n*@....p");
  step(hide, Use{slot_of(hide, "folding_screen")});
  EXPECT_FALSE(is_watched(hide));

  Game gap = scene("pack: folding screen\n@.....w");
  set_hunting(gap, first_monster(gap));
  hurl(gap, "folding_screen", {2, 0});
  wait_for(gap, 10);
  EXPECT_EQ(gap.hero.hp, 10);
}

TEST(ACloak, FoolsAllButThoseBesideTheHeroOrBlindsOne) {
  Game game = scene_facing(Dir::West, "pack: watchman's cloak\n.*.\n.@.\n...\n...\n.p.");
  first_monster(game).heading = Dir::North;
  Game thrown = game;
  EXPECT_TRUE(is_watched(game));
  step(game, Use{slot_of(game, "watchmans_cloak")});
  EXPECT_FALSE(is_watched(game));
  EXPECT_TRUE(is_watched(game, {0, 2}));
  hurl(thrown, "watchmans_cloak", {0, 3});
  EXPECT_TRUE(has(first_monster(thrown), Condition::Dazzled));
}

TEST(APail, PutsOutLampsAndLeavesAPuddle) {
  Game game = scene("pack: pail of water\n@....*\n.....*");
  hurl(game, "pail_of_water", {3, 0});
  EXPECT_EQ(terrain_toward(game, {5, 0}), Terrain::ColdLamp);
  EXPECT_EQ(terrain_toward(game, {5, 1}), Terrain::ColdLamp);
  EXPECT_EQ(terrain_toward(game, {3, 0}), Terrain::Water);
}

TEST(Chalk, MakesADoorOrUnmakesOneButNotInAWardedWall) {
  Game game = scene("pack: 2 stick of chalk\nx: warded wall\n.x.\n+@#.");
  EXPECT_THAT(hurl(game, "stick_of_chalk", {0, -1}), HasSubstr("nothing there"));
  hurl(game, "stick_of_chalk", {1, 0});
  hurl(game, "stick_of_chalk", {-1, 0});
  EXPECT_EQ(terrain_toward(game, {1, 0}), Terrain::Door);
  EXPECT_EQ(terrain_toward(game, {-1, 0}), Terrain::Wall);
}

TEST(Brass, TemptsAHunterOrPaysABribe) {
  Game game = scene("pack: bag of brass\n@..w....");
  Game bribe = game;
  set_hunting(game, first_monster(game));
  hurl(game, "bag_of_brass", {7, 0});
  EXPECT_EQ(first_monster(game).errand, Errand::Coin);

  trick(bribe, Trick::Bargain, {3, 0});
  act(bribe, "B");
  EXPECT_EQ(first_monster(bribe).side, Side::Hero);
  EXPECT_EQ(bribe.hero.gold, 15);
  EXPECT_EQ(number_of(bribe, "bag of brass"), 0);
}

}  // namespace
}  // namespace rl
