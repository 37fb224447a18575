// Monsters of different sides hunt each other.
#include <gmock/gmock.h>

#include "base/json.hpp"
#include "engine/state/actors.hpp"
#include "engine/state/invariants.hpp"
#include "engine/state/snapshot.hpp"
#include "engine/view/view_of.hpp"
#include "support/pictures.hpp"
#include "support/staging.hpp"

namespace rl {
namespace {

using testing::HasSubstr;
using testing::Not;

// The first monster is of `side`, and all are awake.
Game feud_on(const Rows& rows, Side side = Side::Rival) {
  Game game = game_from(rows);
  make_hardy(game.hero);
  first_monster(game).side = side;
  for (Monster& monster : game.level.monsters) {
    monster.mood = Mood::Wandering;
    monster.duty = Duty::Roam;
  }
  return game;
}

// The hero watches from across a chasm, too far off to be the nearest enemy.
const Rows kGallery = {"##############",  //
                       "#@::::::T...Z#",  //
                       "##############"};

TEST(Sides, OneMonsterHuntsAnotherDown) {
  Game game = feud_on(kGallery);
  const std::string said = wait_until(game, [&] { return game.level.monsters.size() == 1; });
  EXPECT_THAT(said, HasSubstr("The troll notices the zombie."));
  EXPECT_THAT(said, HasSubstr("The troll hits the zombie"));
  EXPECT_THAT(said, HasSubstr("The zombie dies."));
  EXPECT_EQ(game.hero.hp, game.hero.max_hp);
}

TEST(Sides, MonstersOfOneSideLeaveEachOtherAloneAndNeedNoIds) {
  Game game = feud_on(kGallery, Side::Dungeon);
  EXPECT_THAT(wait_turns(game, 30), Not(HasSubstr("hits")));
  EXPECT_THAT(snapshot_of(game), Not(HasSubstr(R"("id")")));
}

TEST(Sides, AFightOutOfSightIsNotTold) {
  Game game = feud_on({"#########",  //
                       "#@#T...Z#",  //
                       "#########"});
  EXPECT_EQ(wait_until(game, [&] { return game.level.monsters.size() == 1; }), "");
  EXPECT_EQ(game.level.monsters.size(), 1U);
}

TEST(Sides, TheWinnersAngerDoesNotPassToTheHero) {
  Game game = feud_on({"#########",  //
                       "#@#T...Z#",  //
                       "#########"});
  wait_until(game, [&] { return game.level.monsters.size() == 1; });
  wait_turns(game, 1);
  EXPECT_NE(first_monster(game).mood, Mood::Angered);
}

TEST(Sides, AnAllyKeepsThePeaceUntilStruck) {
  Game game = feud_on({"####", "#@T#", "####"}, Side::Hero);
  make_hardy(first_monster(game));
  EXPECT_EQ(wait_turns(game, 10), "");
  EXPECT_TRUE(view_of(game).monsters.at(0).peaceful);
  play(game, "l");
  EXPECT_THAT(wait_turns(game, 10), HasSubstr("The troll hits you"));
}

TEST(Sides, AHuntGoesOnTheSameAfterASave) {
  Game game = feud_on(kGallery);
  wait_turns(game, 2);
  ASSERT_EQ(&target_of(game, first_monster(game)), &game.level.monsters.at(1));
  Game loaded = game_from_snapshot(*Json::parse(snapshot_of(game)), *game.rules).value();
  EXPECT_EQ(wait_turns(loaded, 20), wait_turns(game, 20));
  EXPECT_EQ(hash_of(loaded), hash_of(game));
}

TEST(Sides, ASaveInWhichTwoShareAnIdIsRefused) {
  Game game = feud_on(kGallery);
  wait_turns(game, 2);
  ASSERT_FALSE(broken_invariant(game));
  game.level.monsters.at(1).id = first_monster(game).id;
  EXPECT_TRUE(broken_invariant(game));
}

}  // namespace
}  // namespace rl
