#include <gmock/gmock.h>

#include "engine/state/counters.hpp"
#include "modes/heist/heist.hpp"
#include "modes/heist/tallies.hpp"
#include "story/heist_scenes.hpp"
#include "support/staging.hpp"

namespace rl {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

using heist::Boon;

TEST(TheRush, BurnsOnlyUnveiledAndIsRenewedAtAFlame) {
  Game game = scene("@...*");
  act(game, "...");
  EXPECT_EQ(heist_of(game).rush, 32);
  step(game, ToggleVeil{});
  EXPECT_THAT(act(game, std::string(31, '.')), HasSubstr("gutters out"));
  EXPECT_THAT(play(game, ToggleVeil{}), HasSubstr("spent"));
  act(game, "lll");
  EXPECT_EQ(heist_of(game).rush, 32);
}

TEST(TheRush, ShowsLootThatTheDarkHides) {
  Game game = scene("@..$");
  EXPECT_THAT(view_of(game).items, IsEmpty());
  step(game, ToggleVeil{});
  EXPECT_EQ(view_of(game).items.size(), 1U);
}

TEST(AFlare, DazzlesForAQuarterOfTheRush) {
  Game game = scene("..@w");
  set_hunting(game, first_monster(game));
  trick(game, Trick::Flare);
  act(game, "..");
  EXPECT_EQ(heist_of(game).rush, 24);
  EXPECT_EQ(heist_of(game).most_rush, 24);
  EXPECT_EQ(game.hero.hp, 10);
  EXPECT_THAT(heist_of(game).watched, IsEmpty());
}

TEST(AStub, LightsALampFromAfar) {
  Game game = scene("@....i");
  EXPECT_THAT(trick(game, Trick::Stub, {5, 0}), HasSubstr("lights the lamp"));
}

TEST(Steps, AreLouderOnBoardsAndWithAHeavyPurseButNotWhileTheClockStrikes) {
  Game game = scene("c: carpet\n.c.\n=@.");
  const auto noise = [&](Dir dir) { return heist_of(game).steps[index_of(dir)].noise; };
  EXPECT_EQ(noise(Dir::North), 0);
  EXPECT_EQ(noise(Dir::East), 1);
  EXPECT_EQ(noise(Dir::West), 3);
  game.hero.gold = 100;
  EXPECT_EQ(noise(Dir::East), 3);
  act(game, std::string(heist_of(game).turns_to_chime, '.'));
  EXPECT_EQ(noise(Dir::West), 0);
}

TEST(ALock, TakesNineTurnsToPickInTheDark) {
  Game game = scene("@L>");
  EXPECT_THAT(act(game, "lllllllll"), HasSubstr("The lock gives."));
  act(game, "ll");
  EXPECT_EQ(game.status, Status::Won);
}

TEST(Phasing, CostsTwoHpATurn) {
  Game game = scene("@#.");
  step(game, Phase{Dir::East});
  act(game, "l...");
  EXPECT_EQ(game.hero.hp, 8);
}

TEST(Bargains, RiseInPriceAndCanBeStolenBack) {
  Game game = scene_facing(Dir::West, "@p\n.p");
  game.hero.gold = 100;
  trick(game, Trick::Bargain, {1, 0});
  act(game, "A");
  EXPECT_EQ(game.hero.gold, 85);
  trick(game, Trick::Bargain, {1, 1});
  EXPECT_EQ(view_of(game).question->choices[0].price, 22);
  step(game, Answer{false});
  EXPECT_THAT(trick(game, Trick::Steal, {1, 0}), HasSubstr("the bargain is off"));
  EXPECT_EQ(game.hero.gold, 100);
}

TEST(Bargains, CanHireAnAlly) {
  Game game = scene_facing(Dir::East, "@p...w");
  game.hero.gold = 30;
  trick(game, Trick::Bargain, {1, 0});
  act(game, "B");
  set_hunting(game, game.level.monsters[1]);
  EXPECT_THAT(act(game, "...."), HasSubstr("The porter hits the watchman"));
}

TEST(Tools, SmokeHidesTheHeroInALitRoom) {
  Game game = scene_facing(Dir::West, "@....p\n*.....");
  step(game, Use{'a'});
  act(game, "l.");
  EXPECT_EQ(first_monster(game).noticed, Noticed::Nothing);
  EXPECT_THAT(game.hero.pack, IsEmpty());
}

TEST(Tools, OilTripsAHunterAndBurns) {
  Game game = scene("pack: flask of oil\n@....w");
  set_hunting(game, first_monster(game));
  Game burning = game;
  step(game, Use{'a'});
  EXPECT_THAT(act(game, "..."), HasSubstr("goes sprawling"));
  EXPECT_THAT(act(game, "l"), HasSubstr("You fell"));
  step(burning, Throw{'a', {3, 1}});
  EXPECT_THAT(trick(burning, Trick::Stub, {2, 0}), HasSubstr("The oil goes up"));
}

TEST(Tools, AWedgeKeepsAHunterOutAndCanBeTakenBack) {
  Game game = scene("pack: wedge\n@+..w");
  set_hunting(game, first_monster(game));
  step(game, Use{'a'});
  act(game, std::string(20, '.'));
  EXPECT_EQ(game.hero.hp, 10);
  act(game, "l");
  EXPECT_EQ(number_of(game, "wedge"), 1);
}

TEST(Tools, AMouseDrawsTheWatchAfterIt) {
  Game game =
      scene_facing(Dir::South, "pack: wind-up mouse\n@...........\n#######.####\n#######p####");
  step(game, Throw{'a', {3, 1}});
  act(game, "......");
  EXPECT_EQ(first_monster(game).noticed, Noticed::Sound);
}

TEST(Tools, MeatAndADartPutHuntersToSleep) {
  for (const char* tool : {"cut of meat", "poppy dart"}) {
    Game game = scene(std::string("pack: ") + tool + "\n@...d");
    set_hunting(game, first_monster(game));
    step(game, Throw{'a', first_monster(game).pos});
    EXPECT_TRUE(has(first_monster(game), Condition::Asleep)) << tool;
  }
}

TEST(ThePack, HoldsSixButForKeys) {
  Game game = scene(
      "pack: smoke pot, flask of oil, wedge, cut of meat, poppy dart, heel of bread\nx: wind-up "
      "mouse\nk: iron key\n@xk");
  EXPECT_THAT(act(game, "l"), HasSubstr("no room"));
  EXPECT_THAT(act(game, "l"), HasSubstr("You take an iron key"));
}

Game at_the_fence(int gold) {
  Game game = new_game(heist::heist_rules(), 1);
  game.hero.pos = game.level.exit;
  game.hero.gold = gold;
  step(game, Descend{});
  return game;
}

TEST(TheFence, SellsBoonsAndBanksGoldThatOutlivesTheHero) {
  Game game = at_the_fence(200);
  act(game, "AL");
  step(game, Answer{false});
  EXPECT_EQ(game.depth, 2);
  EXPECT_EQ(heist_of(game).boons.size(), 1U);
  EXPECT_EQ(heist_of(game).banked, 120);
  game.hero.gold = 40;
  game.status = Status::Died;
  EXPECT_EQ(game.rules->score(game), 120);
}

TEST(TheFence, GivesNoCredit) {
  Game game = at_the_fence(10);
  EXPECT_THAT(act(game, "A"), HasSubstr("you have 10"));
  EXPECT_TRUE(game.question);
  EXPECT_THAT(heist_of(game).boons, IsEmpty());
}

// Each boon against the same scene without it.
struct BoonTrial {
  Boon boon;
  const char* picture;
  bool (*works)(Game& game);
};

constexpr BoonTrial kBoonTrials[] = {
    {Boon::BloodMoney, "@w",
     [](Game& game) {
       set_hunting(game, first_monster(game));
       act(game, ".");
       return game.hero.hp == 9 && game.hero.gold == 5;
     }},
    {Boon::WallWalker, "@#.",
     [](Game& game) {
       step(game, Phase{Dir::East});
       return game.hero.hp == 10;
     }},
    {Boon::Smoulder, "@*.",
     [](Game& game) {
       act(game, "l");
       return !game.level.air.empty();
     }},
    {Boon::Undertaker, "x: porter, asleep\n@x",
     [](Game& game) {
       act(game, "l");
       return game.level.items.empty();
     }},
    {Boon::Echo, "@....",
     [](Game& game) {
       trick(game, Trick::Toss, {3, 0});
       return act(game, "......").find("rings again") != std::string::npos;
     }},
    {Boon::GloamKin, "x: lurker, still\n@x",
     [](Game& game) {
       set_counter(game, heist::kRush, 0);
       act(game, "....");
       return game.hero.hp == 10;
     }},
    {Boon::Latch, "w.@+..",
     [](Game& game) {
       set_hunting(game, first_monster(game));
       act(game, "lll...");
       return first_monster(game).pos.x < 4;
     }},
    {Boon::FeltPurse, "@.",
     [](Game& game) {
       game.hero.gold = 200;
       return heist_of(game).steps[index_of(Dir::East)].noise == 1;
     }},
    {Boon::LightFingers, "x: porter, asleep, carries 5 gold\n@.x",
     [](Game& game) {
       act(game, "l");
       return game.hero.gold == 20;
     }},
    {Boon::Flick, "@...*",
     [](Game& game) {
       trick(game, Trick::Toss, {4, 0});
       return game.level.terrain[{5, 1}] == Terrain::ColdLamp;
     }},
    {Boon::Flashpoint, "@w",
     [](Game& game) {
       set_hunting(game, first_monster(game));
       trick(game, Trick::Flare);
       act(game, "l");
       return game.level.monsters.empty();
     }},
    {Boon::Startle, "x: porter, still\n.@.x",
     [](Game& game) {
       act(game, "...");
       return has(game.hero, Condition::Hasted);
     }},
};

TEST(Boons, EachChangeARule) {
  ASSERT_EQ(std::size(kBoonTrials), std::size(heist::kBoons));
  for (const auto& [boon, picture, works] : kBoonTrials) {
    Game without = scene(picture);
    Game with = without;
    heist::grant(with, boon);
    EXPECT_FALSE(works(without)) << id_of(boon);
    EXPECT_TRUE(works(with)) << id_of(boon);
  }
}

}  // namespace
}  // namespace rl
