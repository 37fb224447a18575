#include <gmock/gmock.h>

#include "engine/step.hpp"
#include "support/adventures.hpp"
#include "support/staging.hpp"

namespace rl {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Locks, OpenOnlyToTheirOwnKey) {
  Game game = adventure_from(
      "D: door, locked by iron key\nk: key\ni: iron key\ni@kD>\n== item: iron key ==\nlike: key");
  EXPECT_THAT(act(game, "ll"), HasSubstr("The door is locked. It needs the iron key."));
  EXPECT_EQ(game.turn, 1);
  act(game, "hhllll");
  EXPECT_EQ(game.status, Status::Won);
}

TEST(Locks, TakeThePlainKeyIfNoneIsNamed) {
  Game game = adventure_from("D: locked door\nk: key\n@kDD>");
  act(game, "llll");
  EXPECT_EQ(game.status, Status::Won);
}

TEST(Wards, StopTheHeroPhasing) {
  for (const char* barrier : {"warded wall", "gate", "locked door"}) {
    Game game = adventure_from(std::string("x: ") + barrier + "\n@#x>");
    make_hardy(game.hero);
    step(game, Phase{Dir::East});
    step(game, Phase{Dir::East});
    EXPECT_EQ(game.hero.pos.x, 2) << barrier;
  }
}

TEST(Wards, CannotBeSlippedBetween) {
  Game game = adventure_from("x: warded wall\n@x\nx#");
  step(game, Phase{Dir::SouthEast});
  EXPECT_EQ(game.turn, 0);
}

TEST(Wards, StopMonstersThatPhase) {
  Game game = adventure_from(
      "x: warded wall\ng: ghost, angered\n@.x.g\n== monster: ghost ==\ntraits: phases");
  anger(game, first_monster(game));
  act(game, "........");
  EXPECT_GT(first_monster(game).pos.x, 3);
}

TEST(Levers, NeedNoLegendToWorkAGate) {
  Game game = adventure_from("whenever: pull L\nthen: toggle G\nL@G>");
  EXPECT_THAT(act(game, "l"), HasSubstr("A gate is in the way."));
  EXPECT_EQ(act(game, "h"), "You pull the lever. A gate opens to the east. ");
  EXPECT_EQ(act(game, "h"), "You push the lever back. A gate closes to the east. ");
  act(game, "hll");
  EXPECT_EQ(game.status, Status::Won);
}

TEST(Gates, NeverCloseOnAnyone) {
  Game game = adventure_from("when: enter G\nthen: close G\n@GG>");
  act(game, "l");
  EXPECT_EQ((game.level.terrain[{2, 1}]), Terrain::OpenGate);
  EXPECT_EQ((game.level.terrain[{3, 1}]), Terrain::Gate);
}

constexpr std::string_view kPlateAndGate =
    "whenever: press P\nthen: open G\nwhenever: release P\nthen: close G\nc: crate\n";

TEST(Plates, HoldAGateOnlyWhileEveryOneIsWeighedDown) {
  Game game = adventure_from(std::string(kPlateAndGate) + "@cP#\nP.G>");
  const auto is_open = [&] { return game.level.terrain[{3, 2}] == Terrain::OpenGate; };
  act(game, "l");
  EXPECT_FALSE(is_open());
  act(game, "b");
  EXPECT_TRUE(is_open());
  act(game, "l");
  EXPECT_FALSE(is_open());
  act(game, "h");
  step(game, Drop{'e'});
  act(game, "lll");
  EXPECT_EQ(game.status, Status::Won);
}

TEST(Crates, FillAChasmAndLeaveTheGroundAsItWas) {
  Game game = adventure_from("c: crate\n@c~:>");
  act(game, "lll");
  EXPECT_THAT(picture_of(game), ElementsAre("#######", "#..~@>#", "#######"));
}

TEST(Crates, GoOnlyStraightAndOneAtATime) {
  Game game = adventure_from("c: crate\n@cc.\n.c..\n....");
  EXPECT_THAT(act(game, "l"), HasSubstr("will not budge"));
  act(game, "n");
  EXPECT_EQ(game.turn, 0);
}

TEST(Chasms, ThatAreDrawnLeadPastNothing) {
  Game game = adventure_from("@:>\n== level ==\n@>");
  EXPECT_THAT(act(game, "l"), HasSubstr("no bottom"));
}

TEST(Routes, AreWalkedRoundAndRound) {
  Game game = adventure_from("x: orc, route 1 2 3\n@#x..1\n##.##.\n##3..2");
  std::vector<Pos> walked;
  for (int turn = 0; turn < 30; ++turn) {
    act(game, ".");
    walked.push_back(first_monster(game).pos);
  }
  for (const Pos stop : {Pos{6, 1}, Pos{6, 3}, Pos{3, 3}})
    EXPECT_THAT(walked, testing::Contains(stop).Times(testing::Ge(2)));
}

}  // namespace
}  // namespace rl
