// Gold and places: bribes, trade, phasing, vaults, and terrain that acts.
#include <gmock/gmock.h>

#include "content/tables.hpp"
#include "engine/view/view_of.hpp"
#include "engine/world/clouds.hpp"
#include "support/staging.hpp"

namespace rl {
namespace {

using testing::HasSubstr;
using testing::Not;

// The hero is wounded, and a troll is about to strike.
Game losing_fight(int gold) {
  Game game = game_from({"############", "#@T........#", "############"});
  game.hero.gold = gold;
  game.hero.hp = 5;
  game.hero.invulnerable = true;
  first_monster(game).max_hp = 60;
  first_monster(game).hp = 40;
  anger(game, first_monster(game));
  return game;
}

// East along a corridor, killing whatever is met and taking what it drops.
std::string hunt_eastward(Game& game) {
  held(game, 'a').bonus = held(game, 'a').damage_bonus = 100;
  return play(game, std::string(20, 'l'));
}

TEST(Bribes, TheOfferShowsThePriceAndTheOdds) {
  Game game = losing_fight(101);
  play(game, ".");
  EXPECT_THAT(view_of(game).question.value().text,
              testing::AllOf(HasSubstr("50 of your 101"), HasSubstr("under 5%")));
  EXPECT_THAT(play(game, "l"), HasSubstr("Answer"));
}

TEST(Bribes, APaidMonsterLeavesAndKeepsThePeace) {
  Game game = losing_fight(100);
  play(game, ".");
  play(game, Answer{true});
  EXPECT_EQ(game.hero.gold, 50);
  EXPECT_EQ(picture_of(game)[1], "#@..T......#");
  EXPECT_THAT(wait_turns(game, 100), Not(HasSubstr("you")));
  EXPECT_TRUE(view_of(game).monsters.at(0).peaceful);
}

TEST(Bribes, CountTheMobInTheOddsAndBuyItOffToo) {
  const auto brawl = [](bool mobbed) {
    Game game =
        game_from({"############", mobbed ? "#..T@O.....#" : "#...@O.....#", "############"});
    game.hero.gold = 100;
    game.hero.hp = 11;
    for (Monster& monster : game.level.monsters) {
      monster.hp = monster.kind->id == "orc" ? 1 : 60;
      monster.max_hp = 60;
      monster.has_offered = monster.kind->id != "orc";
      anger(game, monster);
    }
    game.hero.invulnerable = true;
    play(game, ".");
    return game;
  };
  EXPECT_FALSE(brawl(false).question);
  Game game = brawl(true);
  EXPECT_THAT(view_of(game).question.value().text, HasSubstr("with the rest"));
  EXPECT_THAT(play(game, Answer{true}), HasSubstr("The rest chase after a share"));
  EXPECT_THAT(wait_turns(game, 50), Not(HasSubstr("you")));
  EXPECT_EQ(game.hero.gold, 50);
}

TEST(Bribes, RefusingBringsTheBlowAndNoSecondOffer) {
  Game game = losing_fight(100);
  play(game, ".");
  EXPECT_THAT(play(game, Answer{false}), testing::ContainsRegex("troll (hits|misses) you"));
  wait_turns(game, 10);
  EXPECT_FALSE(game.question);
}

TEST(Bribes, AreNotOfferedForAThinPurse) {
  for (const auto& [gold, depth] : {std::pair{0, 1}, {19, 1}, {100, 13}}) {
    Game game = losing_fight(gold);
    game.depth = depth;
    wait_turns(game, 5);
    EXPECT_FALSE(game.question) << gold;
  }
}

TEST(Bribes, AreNotOfferedByOneThatIsLosing) {
  Game game = losing_fight(100);
  game.hero.max_hp = 5000;
  game.hero.hp = 4000;
  wait_turns(game, 5);
  EXPECT_FALSE(game.question);
}

TEST(Bribes, CanBeWonBackToTheCoinButNotByASneakAttack) {
  Game game = losing_fight(100);
  play(game, ".");
  play(game, Answer{true});
  EXPECT_THAT(hunt_eastward(game), Not(HasSubstr("unawares")));
  EXPECT_EQ(game.hero.gold, 100);
}

TEST(Bribes, LetTheMonsterRestTooAndAreNeverOfferedAgain) {
  Game game = losing_fight(100);
  first_monster(game).kind = row_with_id(monster_kinds(), "orc");
  play(game, ".");
  play(game, Answer{true});
  wait_turns(game, 20);
  EXPECT_EQ(first_monster(game).hp, first_monster(game).max_hp);
  anger(game, first_monster(game));
  EXPECT_THAT(wait_turns(game, 20), HasSubstr("hits you"));
  EXPECT_FALSE(game.question);
}

TEST(Thieves, RunAsFarAsTheyCanAndAreHuntedDownThere) {
  Game game = game_from({"##############", "#@L....+.....#", "##############"});
  make_hardy(game.hero);
  game.hero.gold = 500;
  anger(game, first_monster(game));
  wait_until(game, [&] { return game.hero.gold < 500; });
  wait_turns(game, 10);
  for (int turn = 0; turn < 5; ++turn) {
    EXPECT_EQ(first_monster(game).pos.x, 12);
    play(game, ".");
  }
  hunt_eastward(game);
  EXPECT_EQ(game.hero.gold, 500);
}

Game at_the_stall(int gold) {
  Game game = game_from({"######", "#@p..#", "######"});
  game.hero.gold = gold;
  first_monster(game).pack = {{&item_kind("potion.healing")}};
  return game;
}

TEST(Pedlar, SellsKnownWaresToThoseWhoCanPay) {
  Game game = at_the_stall(194);
  play(game, "l");
  EXPECT_EQ(view_of(game).question.value().choices.at(0).label, "195 gold: a potion of healing");
  EXPECT_THAT(play(game, Choose{'A'}), HasSubstr("costs 195"));
  game.hero.gold = 200;
  play(game, "l");
  play(game, Choose{'A'});
  EXPECT_EQ(game.hero.gold, 5);
  EXPECT_EQ(count_held(game, "potion.healing"), 1);
  EXPECT_THAT(play(game, "l"), HasSubstr("nothing more"));
}

TEST(Pedlar, IdentifiesForAFee) {
  Game game = at_the_stall(49);
  const char wand = give(game, "wand.cold");
  play(game, "l");
  play(game, Choose{'I'});
  EXPECT_THAT(play(game, Choose{wand}), HasSubstr("wand of cold"));
  EXPECT_EQ(game.hero.gold, 4);
}

TEST(Pedlar, CannotBeRobbedByMissileWandFireOrGas) {
  void (*const robberies[])(Game&) = {[](Game& game) {
                                        play(game, Throw{give(game, "weapon.dart"), {2, 1}});
                                      },
                                      [](Game& game) {
                                        play(game, Zap{give(game, "wand.polymorph"), {2, 1}});
                                      },
                                      [](Game& game) {
                                        set_alight(game, {2, 1});
                                        afflict(game, first_monster(game), Condition::Trapped);
                                      },
                                      [](Game& game) {
                                        release(game, Cloud::Poison, {3, 1});
                                      }};
  for (const auto rob : robberies) {
    Game game = at_the_stall(0);
    game.hero.invulnerable = true;
    first_monster(game).gold = 50;
    rob(game);
    wait_until(game, [&] { return game.level.monsters.empty(); });
    EXPECT_TRUE(game.level.monsters.empty());
    EXPECT_EQ(game.hero.xp, 0);
    for (const FloorItem& lying : game.level.items) EXPECT_EQ(lying.item.kind->id, "weapon.dart");
  }
}

// The hero has 100 HP, and has just phased into the rock to the east.
Game in_rock(const Rows& rows) {
  Game game = game_from(rows);
  game.hero.hp = game.hero.max_hp = 100;
  play(game, Phase{Dir::East});
  return game;
}

TEST(Phasing, CostsATenthOfMaximumHpForEachTurnInside) {
  Game game = in_rock({"######", "#@##.#", "######"});
  EXPECT_EQ(game.hero.hp, 90);
  play(game, "ll");
  EXPECT_EQ(game.hero.pos.x, 4);
  EXPECT_EQ(game.hero.hp, 80);
}

TEST(Phasing, StopsAtTheOuterWall) {
  Game game = in_rock({"####", "#@##", "####"});
  EXPECT_THAT(play(game, "l"), HasSubstr("outer wall"));
  EXPECT_THAT(play(game, Phase{Dir::North}), HasSubstr("outer wall"));
  EXPECT_EQ(game.turn, 1);
}

TEST(Phasing, RestingInRockIsDeathEvenWithARingOfRegeneration) {
  Game game = in_rock({"####", "#@##", "####"});
  game.turn = 10;  // A turn of healing is due.
  held(game, give(game, "ring.regeneration")).equipped = true;
  wait_turns(game, 8);
  EXPECT_EQ(game.hero.hp, 10);
  play(game, ".");
  EXPECT_EQ(game.cause, "killed by solid rock");
}

TEST(Phasing, AllowsNoHealingOrFightingEitherWay) {
  Game game = in_rock({"#####", "#@#Z#", "#####"});
  const Pos zombie = first_monster(game).pos;
  for (const Command& command : {Command{Move{Dir::East}},
                                 {Use{give(game, "potion.healing")}},
                                 {Throw{give(game, "weapon.dart"), zombie}},
                                 {Zap{give(game, "wand.magic_missile"), zombie}}}) {
    EXPECT_THAT(play(game, command), HasSubstr("rock"));
  }
  EXPECT_EQ(game.turn, 1);
  anger(game, first_monster(game));
  EXPECT_THAT(wait_turns(game, 3), Not(HasSubstr("zombie hits")));
}

TEST(Phasing, AWraithFollowsThroughRockAndComesOutToStrike) {
  Game game = game_from({"########",  //
                         "#.@###W#",  //
                         "#..#####",  //
                         "########"});
  make_hardy(game.hero);
  anger(game, first_monster(game));
  EXPECT_THAT(wait_turns(game, 6), testing::ContainsRegex("wraith (hits|misses) you"));
}

Game beside_vault() {
  Game game = game_from({"##############", "#@......#..$.#", "##############"});
  make_hardy(game.hero);
  game.level.vaults.push_back({{9, 1, 4, 1}});
  return game;
}

TEST(Vaults, AreSensedOnceFromCloseBy) {
  Game game = beside_vault();
  EXPECT_THAT(play(game, "lll"), Not(HasSubstr("sense")));
  EXPECT_THAT(play(game, "l"), HasSubstr("You sense gold to the east"));
  EXPECT_EQ(picture_of(game)[1], "#....@..#  $  ");
  EXPECT_THAT(play(game, "hhllll"), Not(HasSubstr("sense")));
}

TEST(Vaults, LetTheHeroKeepOneOfTheirTreasures) {
  Game game = beside_vault();
  const auto offer = [&](std::string_view id, Pos cell) {
    game.level.items.push_back({.item = {&item_kind(id)}, .pos = cell, .offered = true});
  };
  offer("potion.haste", {9, 1});
  offer("wand.cold", {10, 1});
  offer("ring.searching", {1, 1});
  game.level.vaults.push_back({{1, 1, 1, 1}});
  play(game, "llllll");
  play(game, Phase{Dir::East});
  EXPECT_THAT(play(game, "ll"), HasSubstr("pass over a wand of cold"));
  play(game, Throw{give(game, "weapon.dart"), {9, 1}});
  EXPECT_THAT(play(game, PickUp{}), HasSubstr("fade"));
  play(game, "h");
  play(game, PickUp{});
  EXPECT_EQ(count_held(game, "wand.cold"), 1);
  EXPECT_EQ(count_held(game, "potion.haste"), 0);
  EXPECT_EQ(count_held(game, "weapon.dart"), 1);
  EXPECT_NE(item_at(game.level, {1, 1}), nullptr) << "another vault keeps its own";
}

TEST(Chasms, AskBeforeTheLeapWhichHurtsButNeverKills) {
  Game game = game_from({"####", "#@:#", "####"});
  game.hero.hp = 2;
  play(game, "l");
  play(game, Answer{false});
  EXPECT_EQ(game.turn, 0);
  play(game, "l");
  EXPECT_THAT(view_of(game).question.value().text, HasSubstr("lose 1 HP"));
  game.hero.invulnerable = true;  // From whatever waits below.
  play(game, Answer{true});
  EXPECT_EQ(game.depth, 2);
}

TEST(Chasms, BearTheHeroOnlyWhileLevitationLasts) {
  Game game = game_from({"#####", "#@::#", "#####"});
  game.hero.hp = game.hero.max_hp = 100;
  game.hero.afflictions.push_back({Condition::Levitating, 3});
  play(game, "ll");
  EXPECT_EQ(game.depth, 1);
  play(game, ".");
  EXPECT_EQ(game.depth, 2);
  EXPECT_EQ(game.hero.hp, 80);
}

TEST(Chasms, StopWalkersButNotFliersAndSwallowTheConfused) {
  Game game = game_from({"#########", "#Z:.@.:K#", "#########"});
  make_hardy(game.hero);
  for (Monster& monster : game.level.monsters) anger(game, monster);
  wait_turns(game, 5);
  EXPECT_EQ(picture_of(game)[1], "#Z:.@K:.#");
  afflict(game, first_monster(game), Condition::Confused);
  EXPECT_THAT(wait_turns(game, 100), HasSubstr("zombie falls"));
}

TEST(Fire, RunsThroughGrassAndStopsAtWater) {
  Game game = game_from({"############",  //
                         "#@..ggg~ggg#",  //
                         "#...ggg~ggg#",  //
                         "############"});
  release(game, Cloud::Fire, {3, 1});
  wait_turns(game, 20);
  EXPECT_EQ(picture_of(game)[1], "#@.....~,,,#");
  EXPECT_EQ(picture_of(game)[2], "#......~,,,#");
}

TEST(Fire, BurnsThroughADoor) {
  Game game = game_from({"########", "#@...+.#", "########"});
  release(game, Cloud::Fire, {4, 1});
  wait_turns(game, 8);
  EXPECT_EQ(picture_of(game)[1], "#@.....#");
}

TEST(Fire, ClingsUntilWaterPutsItOut) {
  Game game = game_from({"######", "#@.~.#", "######"});
  game.hero.hp = game.hero.max_hp = 100;
  set_alight(game, game.hero.pos);
  play(game, ".l");
  EXPECT_EQ(game.hero.hp, 100 - 15 - 5);
  play(game, "l");
  EXPECT_FALSE(has(game.hero, Condition::Burning));
  EXPECT_EQ(game.hero.hp, 80);
}

TEST(Fire, HurtsMonstersButNotADragon) {
  Game game = game_from({"#########", "#@#.FD..#", "#########"});
  release(game, Cloud::Fire, {4, 1});
  play(game, ".");
  EXPECT_LT(game.level.monsters[0].hp, game.level.monsters[0].max_hp);
  EXPECT_EQ(game.level.monsters[1].hp, game.level.monsters[1].max_hp);
}

TEST(Fire, HoldsOffEvenAnAngryMonsterWhileItBurns) {
  Game game = game_from({"#######", "#@..Z.#", "#######"});
  anger(game, first_monster(game));
  set_alight(game, {3, 1});
  wait_turns(game, 3);
  EXPECT_EQ(first_monster(game).pos.x, 4);
  wait_turns(game, 3);
  EXPECT_EQ(first_monster(game).pos.x, 2);
}

TEST(Fire, IsKindledByAJetOfFlame) {
  Game game = game_from({"##########", "#@..g....#", "##########"});
  play(game, Zap{give(game, "wand.fire"), {8, 1}});
  EXPECT_EQ(picture_of(game)[1], "#@..&....#");
}

TEST(Braziers, SpillTheirFireAwayFromWhoeverKicksThem) {
  for (const auto& [before, after] : {std::pair{"#@0...#", "#@&&&.#"}, {"#...@0#", "#...@&#"}}) {
    Game game = game_from({"#######", before, "#######"});
    play(game, "l");
    play(game, Answer{true});
    EXPECT_EQ(picture_of(game)[1], after);
    EXPECT_EQ(game.hero.hp, game.hero.max_hp);
  }
}

TEST(Gas, SpreadsStopsAtADoorAndThinsAway) {
  Game game = game_from({"##############", "#@........+..#", "##############"});
  release(game, Cloud::Poison, {8, 1});
  wait_turns(game, 4);
  EXPECT_EQ(picture_of(game)[1], "#@..;;;;;;+   ");
  EXPECT_FALSE(cloud_at(game.level, {11, 1}));
  wait_turns(game, 8);
  EXPECT_TRUE(game.level.air.empty());
}

TEST(Gas, ActsOnMonstersAsOnTheHero) {
  for (const auto& [cloud, condition] :
       {std::pair{Cloud::Sleep, Condition::Asleep}, {Cloud::Confusion, Condition::Confused}}) {
    Game game = game_from({"#####", "#@#Z#", "#####"});
    release(game, cloud, {3, 1});
    play(game, ".");
    EXPECT_TRUE(has(first_monster(game), condition));
  }
}

TEST(Gas, DrivesEvenAnAmbusherOutToClearAir) {
  Game game = game_from({"##############", "#@#S.........#", "##############"});
  make_hardy(first_monster(game));
  for (int x = 3; x <= 6; ++x) game.level.air.push_back({Cloud::Poison, {x, 1}, 2});
  wait_turns(game, 2);
  EXPECT_EQ(first_monster(game).pos.x, 5);
  EXPECT_LT(first_monster(game).hp, first_monster(game).max_hp);
}

}  // namespace
}  // namespace rl
