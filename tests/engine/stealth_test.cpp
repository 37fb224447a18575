// Light and noise: what the hero sees, and what the monsters notice.
#include "engine/perception/stealth.hpp"

#include <gmock/gmock.h>

#include "engine/perception/noise.hpp"
#include "engine/perception/senses.hpp"
#include "engine/view/view_of.hpp"
#include "engine/world/clouds.hpp"
#include "support/staging.hpp"

namespace rl {
namespace {

using testing::HasSubstr;
using testing::Not;

Game dark_game(const Rows& rows, std::uint64_t seed = 1) {
  Game game = game_from(rows, seed);
  put_out_lamps(game);
  return game;
}

Game veiled_game(const Rows& rows) {
  Game game = game_from(rows);
  play(game, ToggleVeil{});
  put_out_lamps(game);
  return game;
}

int volume_at(Game game, Pos cell, int loudness) {
  return rl::volume_at(game, cell, game.hero.pos, loudness);
}

TEST(Light, TheRushlightFallsOffInBands) {
  const PlayerView view = view_of(dark_game({"#########", "#@......#", "#########"}));
  std::vector<int> bands;
  for (int x = 1; x <= 7; ++x) bands.push_back(view.sight[{x, 1}].light.band);
  EXPECT_THAT(bands, testing::ElementsAre(4, 4, 4, 3, 2, 1, 0));
}

TEST(Light, VeiledInTheDarkTheHeroSeesTwoCells) {
  EXPECT_EQ(picture_of(veiled_game({"#######", "#..@..#", "#######"}))[1], " ..@.. ");
}

TEST(Light, APhantomShowsOnlyWhenItIsUponTheHero) {
  Game game = game_from({"#######", "#@...P#", "#######"});
  make_hardy(game.hero);
  anger(game, first_monster(game));
  for (int turn = 0; turn < 20; ++turn) {
    play(game, ".");
    const bool beside = distance(first_monster(game).pos, game.hero.pos) == 1;
    EXPECT_EQ(view_of(game).monsters.size(), beside ? 1U : 0U);
  }
  EXPECT_LT(game.hero.hp, game.hero.max_hp);
}

TEST(Light, AnArrowOutOfTheDarkAlwaysHitsForTripleDamage) {
  for (int seed = 1; seed <= 30; ++seed) {
    Game game = game_from({"#########", "#@.....U#", "#########"}, seed);
    Monster& unicorn = first_monster(game);
    unicorn.mood = Mood::Resting;
    unicorn.hp = unicorn.max_hp = 100;
    EXPECT_THAT(play(game, Throw{'d', unicorn.pos}), HasSubstr("unawares"));
    EXPECT_THAT(100 - first_monster(game).hp, testing::AnyOf(9, 12, 15, 18, 21));
  }
}

TEST(Light, VeilingIsFreeButPeekingTakesATurn) {
  Game game = veiled_game({"###", "#@#", "###"});
  EXPECT_EQ(game.turn, 0);
  play(game, ToggleVeil{});
  EXPECT_EQ(game.turn, 1);
}

TEST(Light, BraziersFungusAndFireShowFromAfarInTheirOwnColours) {
  Game game = veiled_game({"#########################",  //
                           "#@....f...............0.#",  //
                           "#########################"});
  set_alight(game, {13, 1});
  look_around(game);
  EXPECT_EQ(picture_of(game)[1], "#@....'..  ..&..  ....0.#");
  EXPECT_EQ((view_of(game).sight[{5, 1}].light.glow), Glow::Fungus);
  EXPECT_EQ((view_of(game).sight[{20, 1}].light.glow), Glow::Fire);
}

TEST(Light, TheHeroIsToldHowFarOffTheyCanBeSeen) {
  const auto seen_from = [](const Game& game) { return view_of(game).hero.visibility; };
  const Rows rows = {"######", "#@\"..#", "######"};
  Game lit = dark_game(rows);
  EXPECT_EQ(seen_from(lit), 12);
  play(lit, "l");
  EXPECT_EQ(seen_from(lit), 3);
  EXPECT_EQ(seen_from(veiled_game(rows)), 1);
  EXPECT_EQ(seen_from(veiled_game({"#####", "#@.f#", "#####"})), 6);

  Game burning = veiled_game(rows);
  afflict(burning, burning.hero, Condition::Burning);
  EXPECT_EQ(seen_from(burning), 12);
}

TEST(Light, AVeiledHeroPassesAWandererThatALitOneWouldNot) {
  const Rows rows = {"############",  //
                     "#@.........#",  //
                     "#..........#",  //
                     "#..........#",  //
                     "#..........#",  //
                     "#.........Z#",  //
                     "############"};
  const auto mood_after_passing = [](Game game) {
    set_wandering(first_monster(game));
    make_hardy(game.hero);
    play(game, "lllllllll");
    return first_monster(game).mood;
  };
  EXPECT_EQ(mood_after_passing(dark_game(rows)), Mood::Angered);
  EXPECT_EQ(mood_after_passing(veiled_game(rows)), Mood::Wandering);
}

TEST(Light, NothingSeesTheHeroThroughADoor) {
  Game game = game_from({"########", "#@.+..Z#", "########"});
  set_wandering(first_monster(game));
  wait_turns(game, 20);
  EXPECT_EQ(first_monster(game).noticed, Noticed::Nothing);
}

TEST(Light, TallGrassHidesAMonsterUntilItIsAtHand) {
  Game game = game_from({"######", "#@.I.#", "######"});
  game.level.terrain[{3, 1}] = Terrain::TallGrass;
  afflict(game, first_monster(game), Condition::Trapped);
  EXPECT_EQ(picture_of(game)[1].substr(0, 4), "#@.\"");
  play(game, "l");
  EXPECT_EQ(picture_of(game)[1].substr(0, 4), "#.@I");
}

TEST(Noise, AStepIsHushedByVeilAndGrassAndBetrayedByWaterAndMail) {
  Game game = game_from({"#######", "#@g~b.#", "#######"});
  const auto noise_after = [&](std::string_view keys) {
    play(game, keys);
    return view_of(game).hero.noise;
  };
  EXPECT_EQ(noise_after(""), 6);
  EXPECT_EQ(noise_after("l"), 4);
  EXPECT_EQ(noise_after("l"), 10);
  EXPECT_EQ(noise_after("l"), 10);
  play(game, ToggleVeil{});
  EXPECT_EQ(noise_after("l"), 3);
  give_equipped(game, "armour.plate_mail");
  EXPECT_GT(noise_after(""), 3);
}

TEST(Noise, ARingThatQuietensTheStepIsKnownAtOnce) {
  Game game = game_from({"###", "#@#", "###"});
  give_equipped(game, "ring.stealth");
  EXPECT_EQ(view_of(game).hero.noise, 4);
  EXPECT_TRUE(knows(game, "ring.stealth"));
}

TEST(Noise, GoesRoundAWallNotThroughIt) {
  const Game game = game_from({"######",  //
                               "#@...#",  //
                               "####.#",  //
                               "#....#",  //
                               "######"});
  EXPECT_EQ(volume_at(game, {1, 3}, 7), -1);
  EXPECT_EQ(volume_at(game, {1, 3}, 8), 0);
}

TEST(Noise, IsMuffledByADoor) {
  const Game game = game_from({"#########", "#..+@...#", "#########"});
  EXPECT_EQ(volume_at(game, {6, 1}, 10), 8);
  EXPECT_EQ(volume_at(game, {2, 1}, 10), 4);
}

TEST(Noise, AMonsterThatHearsAStepComesToWhereItWas) {
  Game game = veiled_game({"##########", "#..@...Z.#", "##########"});
  set_wandering(first_monster(game));
  play(game, "l");
  EXPECT_EQ(first_monster(game).noticed, Noticed::Sound);
  EXPECT_EQ(first_monster(game).goal, game.hero.pos);
  EXPECT_EQ(first_monster(game).pos.x, 6);
}

TEST(Noise, AFightCarriesFartherThanAStep) {
  Game game = veiled_game({"#############", "#I@.......Z.#", "#############"});
  make_hardy(first_monster(game));
  Monster& listener = game.level.monsters[1];
  set_wandering(listener);
  play(game, "h");
  EXPECT_EQ(listener.goal, game.hero.pos);
}

TEST(Noise, AThrownDartDrawsAGuardOffAndItGoesBackAfterwards) {
  Game game = veiled_game({"###########",  //
                           "#@........#",  //
                           "#.........#",  //
                           "#.........#",  //
                           "#.........#",  //
                           "#......K..#",  //
                           "#######>###",  //
                           "###########"});
  Monster& guard = first_monster(game);
  const char darts = give(game, "weapon.dart", 20);
  while (guard.noticed != Noticed::Sound && count_held(game, "weapon.dart") > 0)
    play(game, Throw{darts, {8, 1}});
  wait_turns(game, 4);
  EXPECT_EQ(guard.pos, (Pos{8, 1}));
  wait_turns(game, 15);
  EXPECT_EQ(guard.pos, guard.post);
  EXPECT_EQ(guard.mood, Mood::Resting);
}

TEST(Noise, OneThatLosesTheHeroSearchesAndThenGivesUp) {
  Game game = game_from({"###############", "#@#........Z..#", "###############"});
  Monster& hunter = first_monster(game);
  anger(game, hunter);
  hunter.goal = {4, 1};
  wait_turns(game, 7);
  EXPECT_EQ(hunter.pos, (Pos{4, 1}));
  EXPECT_EQ(hunter.noticed, Noticed::Trail);
  wait_turns(game, 12);
  EXPECT_EQ(hunter.mood, Mood::Wandering);
  EXPECT_EQ(hunter.noticed, Noticed::Nothing);
}

TEST(SneakAttack, AlwaysHitsForTripleDamageAndOnlyOnce) {
  for (int seed = 0; seed < 40; ++seed) {
    Game game = game_from({"####", "#@U#", "####"}, seed);
    Monster& victim = first_monster(game);
    make_hardy(victim);
    make_hardy(game.hero);
    EXPECT_TRUE(view_of(game).monsters.at(0).unaware);
    EXPECT_THAT(play(game, "l"), HasSubstr("unawares"));
    const int damage = victim.max_hp - victim.hp;
    EXPECT_EQ(damage % 3, 0);
    EXPECT_GE(damage, 3 * 4);
    EXPECT_THAT(play(game, "l"), Not(HasSubstr("unawares")));
  }
}

TEST(SneakAttack, ThatKillsMakesNoSound) {
  Game game = veiled_game({"###########", "#I@.....Z.#", "###########"});
  first_monster(game).hp = 1;
  set_wandering(game.level.monsters[1]);
  play(game, "h");
  ASSERT_EQ(game.level.monsters.size(), 1U);
  EXPECT_EQ(first_monster(game).noticed, Noticed::Nothing);
}

TEST(SneakAttack, CannotBeHadAgainByDuckingBehindADoor) {
  Game game = veiled_game({"##########", "#....+@Z.#", "##########"});
  make_hardy(game.hero);
  make_hardy(first_monster(game));
  play(game, "l");
  EXPECT_THAT(play(game, "hhh..llllhh.lll"),
              testing::AllOf(HasSubstr("You hit"), Not(HasSubstr("unawares"))));
}

TEST(Hallucination, ShowsNoKindOfItemAndDoesNotNameAMimic) {
  int named = 0;
  for (int seed = 0; seed < 20; ++seed) {
    Game game = game_from({"#####", "#$@X#", "#####"}, seed);
    make_hardy(game.hero);
    first_monster(game).disguise = game.level.items[0].item;
    afflict(game, game.hero, Condition::Hallucinating);
    const FloorItemView item = view_of(game).items.at(0);
    EXPECT_THAT(item.name,
                testing::MatchesRegex("(a|an|some) " + std::string(id_of(item.category))));
    if (play(game, "l").starts_with("That is no item, but a xeroc")) ++named;
  }
  EXPECT_LT(named, 5);
}

}  // namespace
}  // namespace rl
