#include <gmock/gmock.h>

#include "engine/state/ruleset.hpp"
#include "engine/step.hpp"
#include "engine/view/view_of.hpp"
#include "support/adventures.hpp"
#include "support/staging.hpp"

namespace rl {
namespace {

using testing::HasSubstr;

TEST(OwnKinds, CopyWhatTheyAreLikeInAnyOrderAndChangeIt) {
  Game game = adventure_from(R"(
@.Q
== monster: queen ==
like: drone
glyph: Q
traits: not flies, fireproof
== monster: drone ==
like: bat
colour: yellow
hp: 9)");
  const Monster& queen = first_monster(game);
  EXPECT_EQ(queen.hp, 9);
  EXPECT_EQ(queen.kind->armour, find_monster_kind(*game.rules, "bat")->armour);
  EXPECT_FALSE(has(queen, Trait::Flies));
  EXPECT_TRUE(has(queen, Trait::Fireproof));
  const MonsterView seen = view_of(game).monsters.at(0);
  EXPECT_EQ(seen.glyph, (Glyph{'Q', Hue::Yellow}));
  EXPECT_EQ(seen.tile, "bat");
}

TEST(OwnKinds, FightWithTheirOwnDiceAndEffects) {
  Game game = adventure_from(R"(
hp: 100
pack: none
x: Gorm
@x
== monster: Gorm ==
level: 99
attacks: 7
on hit: inflict slowed for 50)");
  anger(game, first_monster(game));
  EXPECT_THAT(act(game, "."), HasSubstr("Gorm hits you for 7."));
  EXPECT_TRUE(has(game.hero, Condition::Slowed));
  wait_until(game, [] { return false; });
  EXPECT_EQ(game.cause, "killed by Gorm");
}

TEST(OwnKinds, ShootFromAfar) {
  Game game = adventure_from(
      "hp: 99\nx: toad\n@:::x\n== monster: toad ==\nshot: hurt 3 by the spittle\nshot verb: "
      "spits\nshot chance: 100");
  anger(game, first_monster(game));
  EXPECT_THAT(act(game, "."), HasSubstr("The toad spits. The spittle hits you for 3."));
}

TEST(OwnKinds, DropWhatTheyCarry) {
  Game game = adventure_from(
      "x: rat, asleep, carries 7 gold, key\n@x\n== monster: rat ==\nhp: 1\ncarries: 2 rations");
  const int rations = number_of(game, "ration");
  act(game, "ll");
  EXPECT_EQ(game.hero.gold, 7);
  EXPECT_EQ(number_of(game, "key"), 1);
  EXPECT_EQ(number_of(game, "ration"), rations + 2);
}

TEST(OwnKinds, OfItemAreKnownOnSightAndDoWhatTheySay) {
  Game game = adventure_from(R"(
hp: 50
pack: 2 flasks of tea
@.
== item: flask of tea ==
like: potion of poison
effects: heal 20, say Better.)");
  game.hero.hp = 1;
  EXPECT_EQ(view_of(game).pack.at(0).name, "2 flasks of tea");
  EXPECT_THAT(play(game, Use{'a'}),
              HasSubstr("You drink a flask of tea. You feel better. Better."));
  EXPECT_GE(game.hero.hp, 21);
}

TEST(OwnKinds, OfTrapSpring) {
  Game game = adventure_from("x: pit\n@x\n== trap: pit ==\neffects: hurt 99");
  act(game, "l");
  EXPECT_EQ(game.cause, "killed by a pit");
}

TEST(OwnKinds, MayTakeTheNameOfABuiltInKindOrOfADuty) {
  Game game = adventure_from(
      "x: orc, guard\ny: guard\n@.xy\n== monster: orc ==\nlike: orc\nhp: 77\n== monster: guard ==");
  EXPECT_EQ(first_monster(game).hp, 77);
  EXPECT_EQ(first_monster(game).duty, Duty::Guard);
  EXPECT_EQ(game.level.monsters.at(1).kind->name, "guard");
}

TEST(OwnKinds, TurnUpOnGeneratedLevelsOnlyIfGivenDepths) {
  int imps = 0;
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    const Game game = adventure_from(
        "== level ==\ngenerate: any\n== monster: imp ==\ndepths: 1 to 3\n== monster: boss "
        "==\nlike: emu",
        seed);
    for (const Monster& monster : game.level.monsters) {
      EXPECT_NE(monster.kind->name, "boss");
      imps += monster.kind->name == "imp" ? 1 : 0;
    }
  }
  EXPECT_GT(imps, 0);
}

TEST(OwnKinds, AnAllyFightsForTheHero) {
  Game game = adventure_from("d: troll, ally, wandering\ne: emu, wandering\n@.+.de.");
  act(game, std::string(30, '.'));
  ASSERT_EQ(game.level.monsters.size(), 1U);
  EXPECT_EQ(first_monster(game).kind->id, "troll");
}

}  // namespace
}  // namespace rl
