#include <gmock/gmock.h>

#include "support/pictures.hpp"

namespace rl {
namespace {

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

}  // namespace
}  // namespace rl
