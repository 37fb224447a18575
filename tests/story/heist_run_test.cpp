#include <gmock/gmock.h>

#include <set>

#include "engine/actions/stairs.hpp"
#include "engine/items/pack.hpp"
#include "modes/heist/blows.hpp"
#include "modes/heist/labours.hpp"
#include "story/heist_scenes.hpp"

namespace rl {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

Game at_the_fence(int gold) {
  Game game = heist_begun();
  game.hero.gold = gold;
  leave_floor(game);
  return game;
}

TEST(TheFence, SellsBoonsAndBanksGoldThatOutlivesTheHero) {
  Game game = at_the_fence(210);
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

TEST(TheFence, SellsThickerCoatsEachDearerThanTheLast) {
  Game game = at_the_fence(210);
  act(game, "II");
  EXPECT_EQ(game.hero.max_hp, 12);
  EXPECT_EQ(game.hero.gold, 0);
}

TEST(ARun, OffersFourHousesInTwoChoicesAndEndsAtTheChandlery) {
  Game game = new_game(heist::heist_rules(), 2);
  std::set<std::string_view> offered;
  std::vector<std::string_view> chosen;
  std::vector<std::string_view> robbed;
  while (game.depth < 9) {
    if (!game.question) {
      leave_floor(game);
    } else if (const auto question = view_of(game).question;
               question && question->topic == "house") {
      for (const auto& choice : question->choices) offered.insert(choice.id);
      chosen.insert(chosen.end(), 3, question->choices.back().id);
      act(game, "B");
    } else {
      step(game, Answer{false});
    }
  }
  for (const Rating& rating : heist_of(game).ratings) robbed.push_back(id_of(rating.house));
  chosen.insert(chosen.end(), 2, "chandlery");
  EXPECT_EQ(robbed, chosen);
  EXPECT_EQ(offered.size(), 4U);
}

TEST(ARating, AddsAFifthOfTheHaulForEachPart) {
  Game game = heist_begun();
  game.level.monsters.clear();
  game.hero.gold = 0;
  for (const FloorItem& lying : std::vector(game.memory.items)) heist::take_all_at(game, lying.pos);
  const int haul = game.hero.gold;
  Game bloody = game;
  EXPECT_THAT(leave_floor(game), HasSubstr("Unseen, bloodless and swept clean"));
  EXPECT_EQ(game.hero.gold, haul + haul * 3 / 5);

  bloody.level.monsters.push_back(make_monster(*find_monster_kind(*bloody.rules, "clerk"),
                                               bloody.hero.pos + Dir::East, bloody.rng));
  heist::wound(bloody, &bloody.hero, first_monster(bloody), 1);
  heist::wound(bloody, &bloody.hero, first_monster(bloody), 1);
  wait_for(bloody, 1);
  EXPECT_EQ(heist_of(bloody).rating, (Rating{heist_of(bloody).house, false, false, true}));
}

TEST(ATurnstile, TakesATenthOfThePurseAsWasShown) {
  Game game = scene("x: turnstile\n@x.");
  game.hero.gold = 200;
  EXPECT_EQ(heist_of(game).steps[index_of(Dir::East)].toll, 20);
  act(game, "ll");
  EXPECT_EQ(game.hero.gold, 180);
}

TEST(TheMillWheel, CoversSixTurnsInFourteen) {
  Game game = scene_in(GuildHouse::Mill, "@~");
  std::string heard;
  for (int turn = 0; turn < 16; ++turn, wait_for(game, 1))
    heard += noise_toward(game, Dir::East) > 0 ? 'x' : '.';
  EXPECT_EQ(heard, "xxxxxxxx......xx");
}

TEST(TheBelfry, DoublesEveryNoiseButAFootfall) {
  Game game = scene_in(GuildHouse::Belfry, "k: coffer, candlestick\nx: monk, still\nx....=@k");
  EXPECT_EQ(noise_toward(game, Dir::West), 3);
  EXPECT_EQ(noise_toward(game, Dir::East), 6);
  act(game, "l");
  EXPECT_NE(first_monster(game).noticed, Noticed::Nothing);
}

TEST(TheOssuary, RaisesABodyAfterTenTurns) {
  Game game = scene_in(GuildHouse::Ossuary, "x: porter, asleep\n@x");
  act(game, "l");
  wait_for(game, 8);
  EXPECT_THAT(game.level.monsters, IsEmpty());
  EXPECT_THAT(wait_for(game, 1), HasSubstr("gets up"));
  EXPECT_THAT(game.level.items, IsEmpty());
}

TEST(TheOssuary, OpensTwoTombsAtEachStageOfTheAlarm) {
  Game game = scene_in(GuildHouse::Ossuary, "@#..._._._.");
  EXPECT_THAT(wait_for(game, 150), HasSubstr("Stone grinds"));
  EXPECT_EQ(game.level.monsters.size(), 2U);
}

TEST(ARungBell, PutsAGuardOnTheStairs) {
  Game game = heist_begun();
  game.level.monsters.clear();
  game.hero.pos = heist_of(game).prize_at.value_or(Pos{});
  step(game, PickUp{});
  ASSERT_EQ(game.level.monsters.size(), 1U);
  wait_for(game, 5);
  EXPECT_EQ(first_monster(game).pos, game.level.exit);
}

TEST(Wax, IsSilentAndBurnsBehindABareRushAlone) {
  Game game = scene("x: wax\n@xxxxx");
  EXPECT_EQ(noise_toward(game, Dir::East), 0);
  act(game, "ll");
  EXPECT_THAT(game.level.air, IsEmpty());
  step(game, ToggleVeil{});
  act(game, "l..");
  EXPECT_EQ(terrain_toward(game, {-1, 0}), Terrain::Ash);
  EXPECT_EQ(game.hero.hp, 10);
}

TEST(TheFirstFlame, CannotBeVeiledRoutsTheGloamAndIsSeenFromEverySide) {
  Game game = scene_facing(Dir::East, "x: the First Flame\n......#p....\n....l.@x....");
  first_monster(game).pos = game.hero.pos + Pos{4, 0};
  first_monster(game).route = {first_monster(game).pos};
  EXPECT_FALSE(is_watched(game, {1, 0}));
  act(game, "l");
  EXPECT_THAT(play(game, ToggleVeil{}), HasSubstr("cannot be veiled"));
  EXPECT_TRUE(is_watched(game));
  const Monster& lurker = game.level.monsters.at(1);
  const int gap = distance(lurker.pos, game.hero.pos);
  wait_for(game, 2);
  EXPECT_GT(distance(game.level.monsters.at(1).pos, game.hero.pos), gap);
  EXPECT_EQ(heist_of(game).alarm, 2);
  EXPECT_EQ(heist_of(game).rush, 32);
}

TEST(TheLastStairs, AreTakenOnlyWithTheFlameWhichIsWorthAThousand) {
  Game game = heist_begun();
  enter_level(game, 9);
  EXPECT_THAT(leave_floor(game), HasSubstr("without the First Flame"));
  add_to_pack(game.hero, {find_item_kind(*game.rules, "first_flame")});
  leave_floor(game);
  EXPECT_EQ(game.status, Status::Won);
  EXPECT_EQ(game.rules->score(game), 1015);
}

}  // namespace
}  // namespace rl
