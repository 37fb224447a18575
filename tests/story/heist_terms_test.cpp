#include <gmock/gmock.h>

#include "engine/world/clouds.hpp"
#include "modes/heist/bargains.hpp"
#include "story/heist_scenes.hpp"

namespace rl {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

TEST(TheCutpurse, FlitsPastAWatcherIntoTheDarkAndMustThenWait) {
  Game game = scene_facing(Dir::West, ".@.p.......*");
  EXPECT_THAT(trick(game, Trick::Flit, {1, 0}), HasSubstr("2 or 3 cells"));
  trick(game, Trick::Flit, {3, 0});
  EXPECT_EQ(game.hero.pos.x, 5);
  EXPECT_EQ(first_monster(game).noticed, Noticed::Nothing);
  EXPECT_THAT(trick(game, Trick::Flit, {2, 0}), HasSubstr("again in 3 turns"));
}

TEST(TheCutpurse, CannotFlitThroughAWallAndWaitsLongerAfterFlittingIntoLight) {
  Game game = scene("..#@...*");
  trick(game, Trick::Flit, {-2, 0});
  EXPECT_EQ(game.turn, 0);
  trick(game, Trick::Flit, {2, 0});
  EXPECT_THAT(trick(game, Trick::Flit, {-2, 0}), HasSubstr("again in 9 turns"));
}

TEST(TheCutpurse, PicksAPocketInNoTime) {
  for (const Calling calling : {Calling::Cutpurse, Calling::Bellringer}) {
    Game game = scene_on({calling}, "x: porter, asleep, carries 5 gold\n@x");
    trick(game, Trick::Steal, {1, 0});
    EXPECT_EQ(game.hero.gold, 20);
    EXPECT_EQ(game.turn, calling == Calling::Cutpurse ? 0 : 1);
  }
}

TEST(TheLamplighter, DazzlesThoseByTheLampThatHeLights) {
  Game game = scene_on({Calling::Lamplighter}, "@......pi");
  game.memory.map = game.level.terrain;
  trick(game, Trick::Beckon, {8, 0});
  EXPECT_TRUE(has(first_monster(game), Condition::Dazzled));
}

TEST(TheCutpurse, PicksLocksByTouchAndIsFrail) {
  Game game = scene_on({Calling::Cutpurse}, "@L.");
  EXPECT_THAT(act(game, "lll"), HasSubstr("The lock gives."));
  EXPECT_EQ(game.hero.max_hp, 8);
}

TEST(TheLamplighter, SnuffsAndLightsFromAfar) {
  Game game = scene_on({Calling::Lamplighter}, "@.......*");
  trick(game, Trick::Beckon, {8, 0});
  EXPECT_EQ(terrain_toward(game, {8, 0}), Terrain::ColdLamp);
  trick(game, Trick::Beckon, {8, 0});
  EXPECT_EQ(terrain_toward(game, {8, 0}), Terrain::Lamp);
  EXPECT_EQ(heist_of(game).most_rush, 48);
}

TEST(TheLamplighter, IsSeenFartherInTheDarkAndNeverBurns) {
  EXPECT_FALSE(is_watched(scene_on({Calling::Cutpurse}, "@..p")));
  Game game = scene_on({Calling::Lamplighter}, "@..p");
  EXPECT_TRUE(is_watched(game));
  set_alight(game, game.hero.pos);
  wait_for(game, 1);
  EXPECT_EQ(game.hero.hp, 10);
}

TEST(TheBellringer, ThrowsASoundThroughAWallAndHearsWhoIsThere) {
  Game game = scene_on({Calling::Bellringer}, "@.#........p");
  EXPECT_EQ(noise_toward(game, Dir::East), 2);
  EXPECT_THAT(heist_of(game).heard, IsEmpty());
  trick(game, Trick::Peal, {8, 0});
  EXPECT_EQ(first_monster(game).goal, game.hero.pos + (Pos{8, 0}));
  EXPECT_EQ(heist_of(game).heard, std::vector{first_monster(game).pos});
}

TEST(TheDebtor, ComesWithAManAndBorrowsUpToALimit) {
  Game game = heist_begun({Calling::Debtor});
  EXPECT_EQ(std::ranges::count(game.level.monsters, Side::Hero, &Monster::side), 1);
  for (int loan = 0; loan < 4; ++loan) trick(game, Trick::Borrow);
  EXPECT_THAT(trick(game, Trick::Borrow), HasSubstr("Nobody will lend"));
  EXPECT_EQ(game.hero.gold, 200);
  EXPECT_EQ(heist_of(game).debt, 240);
  EXPECT_EQ(game.rules->score(game), 0);
}

TEST(TheDebtor, BribesAtHalfPriceAndMeetsTheBailiffEarly) {
  Game game = scene_on({Calling::Debtor}, "@.....#.....>");
  EXPECT_THAT(wait_for(game, 300), HasSubstr("The Bailiff is in the house"));
  const Monster bailiff = game.level.monsters.back();
  EXPECT_EQ(heist::price_of(game, bailiff), 30);
}

TEST(ACallingsTrick, IsRefusedToTheOthers) {
  Game game = scene("@....*");
  EXPECT_THAT(trick(game, Trick::Beckon, {5, 0}), HasSubstr("another calling"));
}

// Each vow against the same game without it.
struct VowTrial {
  Vow vow;
  bool (*binds)(const HeistTerms& terms);
};

bool is_on_offer(const Game& game, std::string_view label) {
  const auto choices = view_of(game).question.value_or(QuestionView{}).choices;
  return std::ranges::count(choices, label, &QuestionView::Choice::label) > 0;
}

Game hurt_at_the_fence(const HeistTerms& terms) {
  Game game = heist_begun(terms);
  game.hero.hp = 1;
  leave_floor(game);
  return game;
}

constexpr VowTrial kVowTrials[] = {
    {Vow::Haste,
     [](const HeistTerms& terms) { return heist_of(scene_on(terms, "@")).turns_to_next == 100; }},
    {Vow::Frailty, [](const HeistTerms& terms) { return heist_begun(terms).hero.max_hp == 5; }},
    {Vow::Darkness,
     [](const HeistTerms& terms) { return heist_of(heist_begun(terms)).rush == 16; }},
    {Vow::Motley,
     [](const HeistTerms& terms) { return noise_toward(scene_on(terms, "@."), Dir::East) == 2; }},
    {Vow::Mercy,
     [](const HeistTerms& terms) {
       Game game = scene_on(terms, "x: porter, asleep\n@x");
       act(game, "l");
       return !game.level.monsters.empty();
     }},
    {Vow::Want,
     [](const HeistTerms& terms) {
       return is_on_offer(hurt_at_the_fence(terms), "45 gold: heal 3 HP");
     }},
    {Vow::Infamy,
     [](const HeistTerms& terms) {
       Game game = scene_on(terms, "@.p");
       wait_for(game, 1);
       return first_monster(game).mood == Mood::Angered;
     }},
    {Vow::Fasting,
     [](const HeistTerms& terms) {
       return !is_on_offer(hurt_at_the_fence(terms), "30 gold: heal 3 HP");
     }},
    {Vow::Greed, [](const HeistTerms& terms) { return !hurt_at_the_fence(terms).question; }}};

TEST(Vows, EachBindAndAddAFifthToTheScore) {
  ASSERT_EQ(std::size(kVowTrials), std::size(kVows));
  for (const auto& [vow, binds] : kVowTrials) {
    EXPECT_FALSE(binds({})) << id_of(vow);
    EXPECT_TRUE(binds({.vows = {vow}})) << id_of(vow);
  }
  const Game game = heist_begun({.vows = {Vow::Haste, Vow::Mercy}});
  EXPECT_EQ(game.rules->score(game), 21);
}

}  // namespace
}  // namespace rl
