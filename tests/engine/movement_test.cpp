#include <gmock/gmock.h>

#include "engine/state/snapshot.hpp"
#include "support/pictures.hpp"

namespace rl {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Movement, WalkingIntoAWallChangesNothing) {
  Game game = game_from({"######",  //
                         "#@..H#",  //
                         "######"});
  first_monster(game).mood = Mood::Angered;
  const std::string before = hash_of(game);
  EXPECT_THAT(play(game, "k"), HasSubstr("wall is in the way"));
  EXPECT_EQ(hash_of(game), before);
  play(game, "l");
  EXPECT_EQ(picture_of(game)[1], "#.@H.#");
}

TEST(Movement, NobodyCutsACorner) {
  Game game = game_from({"####",  //
                         "#@.#",  //
                         "##H#",  //
                         "####"});
  first_monster(game).mood = Mood::Angered;
  EXPECT_THAT(play(game, "n"), HasSubstr("corner"));
  play(game, ".");
  EXPECT_EQ(picture_of(game)[1], "#@H#");
}

TEST(Movement, WalkingOverGoldTakesIt) {
  Game game = game_from({"#####", "#@$.#", "#####"});
  EXPECT_THAT(play(game, "ll"), HasSubstr("10 gold pieces"));
  EXPECT_EQ(game.hero.gold, 10);
  EXPECT_EQ(picture_of(game)[1], "#..@#");
}

TEST(Stairs, LeadDownOnlyFromWhereTheyAre) {
  Game game = game_from({"####", "#@>#", "####"});
  EXPECT_THAT(play(game, Descend{}), HasSubstr("no stairs"));
  EXPECT_EQ(game.turn, 0);
  play(game, "l");
  play(game, Descend{});
  EXPECT_EQ(game.depth, 2);
  EXPECT_EQ(game.hero.pos, game.level.start);
}

TEST(Seeing, ADoorHidesWhatIsBeyondUntilTheHeroStandsInIt) {
  Game game = game_from({"#######", "#@+..I#", "#######"});
  EXPECT_EQ(picture_of(game)[1], "#@+    ");
  play(game, "l");
  EXPECT_EQ(picture_of(game)[1], "#.@..I#");
}

TEST(Seeing, MemoryKeepsTerrainAndItemsButNotMonsters) {
  Game game = game_from({"########", "#.+@.$I#", "########"});
  play(game, "hh");
  EXPECT_EQ(picture_of(game)[1], "#@+..$.#");
}

TEST(Seeing, TheRushlightShowsFiveCellsOfDarkness) {
  Game game = game_from({"############", "#@.........#", "############"});
  put_out_lamps(game);
  EXPECT_EQ(picture_of(game)[1], "#@.....     ");
}

TEST(Seeing, ALitRoomShowsAcrossDarknessButNotThroughItsWall) {
  Game game = game_from({"##############",  //
                         "#@...........#",  //
                         "##############",  //
                         "#............#",  //
                         "##############"});
  put_out_lamps(game);
  game.level.lamplit.fill({1, 3, 12, 1}, true);
  game.level.lamplit.fill({11, 1, 2, 1}, true);
  play(game, ".");
  EXPECT_THAT(picture_of(game), ElementsAre("########  ####",  //
                                            "#@.....    ..#",  //
                                            "########  ####",  //
                                            "              ",  //
                                            "              "));
}

}  // namespace
}  // namespace rl
