#include "ui/play/auto_move.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/text.hpp"
#include "engine/actions/stairs.hpp"
#include "engine/state/ruleset.hpp"
#include "engine/step.hpp"
#include "engine/view/view_of.hpp"
#include "modes/classics.hpp"
#include "protocol/routes.hpp"
#include "support/pictures.hpp"
#include "support/staging.hpp"
#include "support/sweep.hpp"
#include "table.hpp"

namespace rl::ui::at_table {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const Rows kGallery = {"############", "#@.........#", "############"};

Rows behind_a_door(char thing) {
  return {"##############", std::string("#@...+.....") + thing + ".#", "##############"};
}

Game emptied_level(int seed) {
  const Ruleset* const modes[] = {&descent_rules(), &maze_rules(), &descent_rules(), &arena_rules(),
                                  &hoard_rules()};
  const Ruleset& mode = *modes[seed % 5];
  Game game = new_game(mode, seed);
  if (mode.deepest > 1) enter_level(game, 1 + seed / 5 % std::min(mode.deepest, 26));
  game.hero.invulnerable = true;
  for (Trap& trap : game.level.traps) trap.found = true;
  return game;
}

class ExploringSeeds : public testing::TestWithParam<int> {};

TEST_P(ExploringSeeds, EndsWithAllInReachSeenAndNoHazardTrodden) {
  for (int seed = GetParam(); seed < GetParam() + seeds_to_sweep(250, 3); ++seed) {
    Game game = emptied_level(seed);
    const int depth = game.depth;
    game.level.monsters.clear();
    Bearings bearings;
    AutoMove auto_move = AutoMove::exploring();
    PlayerView view = view_of(game);
    for (int steps = 0, refusals = 0; refusals < 2 && !view.ending && view.depth == depth;) {
      bearings.note(view);
      const AutoMove::Step next = auto_move.next(view, bearings);
      if (!next.command) {
        auto_move = AutoMove::exploring();
        ++refusals;
        continue;
      }
      refusals = 0;
      ASSERT_LT(++steps, 2 * view.map.width() * view.map.height()) << seed;
      ASSERT_FALSE(is_known_hazard(view, view.hero.pos + std::get<Move>(*next.command).dir))
          << seed;
      step(game, *next.command);
      game.level.monsters.clear();
      view = view_of(game);
    }
    if (view.ending || view.depth != depth) continue;  // Some games are won by walking.
    EXPECT_FALSE(Routes(view).nearest([&](Pos cell) { return borders_unknown(view, cell); }))
        << seed << ": " << auto_move.next(view, bearings).why_not;
  }
}

INSTANTIATE_TEST_SUITE_P(Thousand, ExploringSeeds, testing::Values(0, 250, 500, 750));

TEST(Exploring, StopsForAnItemThenCollectsIt) {
  Table table(behind_a_door('$'));
  EXPECT_THAT(table.after("x"), HasSubstr("gold pieces to the east."));
  EXPECT_THAT(table.after("x"), HasSubstr("Nothing is left to explore."));
  EXPECT_GT(table.view.hero.gold, 0);
}

TEST(Exploring, StopsForStairsAndTheStairsKeyTravelsThere) {
  Table table(behind_a_door('>'));
  EXPECT_THAT(table.after("x"), HasSubstr("You see stairs down to the east."));
  EXPECT_THAT(table.after(">"), HasSubstr("You have arrived."));
  EXPECT_EQ(table.view.hero.pos, (Pos{11, 1}));
}

TEST(Exploring, StopsForANewEnemyAndWillNotStartWhileHunted) {
  Table table(behind_a_door('Z'));
  EXPECT_THAT(table.after("x"), HasSubstr("You see a zombie to the east."));
  anger(table.game, first_monster(table.game));
  table.begin();
  const int turn = table.view.turn;
  for (const auto* keys : {"x", "gh", "Z"})
    EXPECT_THAT(table.after(keys), HasSubstr("Not with a zombie hunting you."));
  EXPECT_EQ(table.view.turn, turn);
}

TEST(Exploring, GoesOnPastAMonsterThatWasSeenResting) {
  Table table(Rows{"############", "#.........Z#", "#@.........#", "#+##########", "#.$#########",
                   "############"});
  first_monster(table.game).mood = Mood::Resting;
  afflict(table.game, first_monster(table.game), Condition::Asleep);
  table.begin();
  table.after("x");
  table.after("x");
  EXPECT_GT(table.view.hero.gold, 0);
}

TEST(Exploring, AnyKeyStopsItAndDoesNothingElse) {
  Table table(behind_a_door('$'));
  table.type("x");
  table.tick();
  EXPECT_THAT(table.after("l"), HasSubstr("You stop."));
  EXPECT_EQ(table.view.hero.pos, (Pos{2, 1}));
}

TEST(Travel, NamesTheTrapThatBarsTheWay) {
  Table table(Rows{"########", "#@....$#", "########"});
  place_trap(table.game, "bear", {3, 1});
  table.game.level.traps.back().found = true;
  table.begin();
  EXPECT_THAT(table.after("Xa"), HasSubstr("The way is barred by a"));
  EXPECT_EQ(table.view.hero.pos, (Pos{1, 1}));
}

TEST(Running, FollowsBendsAndStopsAtAFork) {
  Table table(Rows{"########", "#@..##.#", "###.##.#", "###....#", "######.#", "########"});
  EXPECT_THAT(table.after("gl"), HasSubstr("The way forks."));
  EXPECT_EQ(table.view.hero.pos, (Pos{6, 3}));
  EXPECT_THAT(table.after("K"), HasSubstr("dead end"));
}

TEST(Running, EndsInALoop) {
  Table table(Rows{"#####", "#@..#", "#.#.#", "#...#", "#####"});
  EXPECT_THAT(table.after("L"), HasSubstr("full circle"));
}

TEST(Resting, GoesOnUntilHealedButNotUnderFire) {
  Table table(kGallery);
  table.game.hero.hp -= 2;
  table.begin();
  EXPECT_THAT(table.after("Z"), HasSubstr("You are healed."));

  table.game.hero.hp -= 2;
  table.begin();
  const int turn = table.view.turn;
  table.type("Z");
  table.tick();
  table.game.hero.hp -= 2;
  EXPECT_THAT(table.after(""), HasSubstr("You are hurt."));
  EXPECT_EQ(table.view.turn, turn + 2);
}

TEST(InterruptWatch, NoticesEachKindOfNews) {
  const PlayerView before = view_of(game_from(kGallery));
  const auto news_of = [&](auto change) {
    PlayerView view = before;
    change(view);
    return InterruptWatch(before, {}).news_in(view, {}).value_or("");
  };
  EXPECT_EQ(news_of([](PlayerView& view) { ++view.turn; }), "");
  EXPECT_EQ(news_of([](PlayerView& view) { view.hero.hunger = Hunger::Weak; }),
            "It is time to eat.");
  EXPECT_THAT(news_of([](PlayerView& view) { view.hint = "Hello."; }), HasSubstr("sign"));
  EXPECT_THAT(news_of([](PlayerView& view) { view.question.emplace(); }), HasSubstr("choice"));
  EXPECT_THAT(news_of([](PlayerView& view) { view.hero.conditions = {Condition::Slowed}; }),
              HasSubstr("Slow"));
  EXPECT_THAT(news_of([](PlayerView& view) {
                view.clouds = {{Cloud::Fire, {5, 1}}};
              }),
              HasSubstr("fire to the east"));
}

TEST(HeldKeys, HaltAtANewEnemyUntilLetGo) {
  for (const Millis gap : {0, 33, 90}) {
    Table table(behind_a_door('Z'));
    table.type(std::string(40, 'l'), gap);
    EXPECT_EQ(table.view.hero.pos, (Pos{5, 1}));
    EXPECT_THAT(table.after(""), HasSubstr("You see a zombie"));
    table.type("l", 150);
    EXPECT_EQ(table.view.hero.pos, (Pos{6, 1}));
  }
}

TEST(HeldKeys, HaltAtAWoundButOtherKeysPass) {
  Table table(kGallery);
  afflict(table.game, table.game.hero, Condition::Burning);
  table.type("llll", 0);
  EXPECT_EQ(table.view.hero.pos, (Pos{2, 1}));
  table.type("h", 0);
  EXPECT_EQ(table.view.hero.pos, (Pos{1, 1}));
}

TEST(Warnings, OnlyEnterStepsOntoAKnownTrap) {
  Table table(kGallery);
  place_trap(table.game, "bear", {2, 1});
  table.game.level.traps.back().found = true;
  table.begin();
  EXPECT_THAT(table.after("lhjklyubn12346789"), HasSubstr("That step leads onto a"));
  EXPECT_EQ(table.view.hero.pos, (Pos{1, 1}));
  table.type("\r");
  EXPECT_EQ(table.view.hero.pos, (Pos{2, 1}));
}

TEST(Warnings, ComeBeforeDeadlyRockAndTheLastStepInHoard) {
  Table table(Rows{"#####", "#@#.#", "#####"});
  table.game.hero.hp = 1;
  table.begin();
  EXPECT_THAT(table.after("pl"), AllOf(HasSubstr("would kill you"), HasSubstr("LOW HP")));

  Table hoard(new_game(hoard_rules(), 1));
  hoard.view.hero.hp = 1;
  hoard.type("hjkl");
  EXPECT_THAT(hoard.text(), HasSubstr("your last HP"));
}

TEST(Looking, ShowsOddsThatAgreeWithRealBlows) {
  constexpr int kFights = 2000;
  for (const char letter : {'H', 'Z', 'E'}) {
    Game game = game_from({"####", std::string("#@") + letter + '#', "####"});
    make_hardy(game.hero);
    make_hardy(first_monster(game));
    anger(game, first_monster(game));
    Table table(game);
    const std::string shown = table.after(";");
    const MonsterView& monster = table.view.monsters.at(0);
    for (const bool by_hero : {true, false}) {
      const Prospect odds = by_hero ? monster.heros_attack : monster.its_attack;
      EXPECT_THAT(shown,
                  HasSubstr(fmt::format("{}% for {}-{}", odds.chance, odds.least, odds.most)));
      int hits = 0;
      int most = 0;
      Game fight = table.game;
      Creature& hero = fight.hero;
      Creature& foe = first_monster(fight);
      Creature& defender = by_hero ? foe : hero;
      for (int i = 0; i < kFights; ++i) {
        const int hp = defender.hp;
        fight.rules->melee(fight, by_hero ? hero : foe, defender);
        hits += defender.hp < hp ? 1 : 0;
        most = std::max(most, hp - defender.hp);
        defender.hp = hp;
      }
      EXPECT_NEAR(100.0 * hits / kFights, odds.chance, 4) << letter;
      EXPECT_EQ(most, odds.most) << letter;
      EXPECT_EQ(odds.fewest_rounds, (defender.hp + most - 1) / most) << letter;
    }
  }
}

TEST(Looking, TheLegendAndHistoryTellOnlyWhatWasSeen) {
  Table table(Rows{"########", "#@$~+.Z#", "########"});
  EXPECT_THAT(table.after("/"), AllOf(HasSubstr("water"), Not(HasSubstr("zombie"))));
  EXPECT_THAT(table.after("/lm"), AllOf(HasSubstr("Messages"), HasSubstr("gold")));
}

TEST(Animating, AMissileFliesUnlessMotionIsReducedAndAKeyCutsItShort) {
  const Events shot = {Flight{{{2, 1}, {3, 1}, {4, 1}}, {'}', Hue::White}}};
  Table table(kGallery);
  table.ui.show_turn(shot);
  table.tick();
  table.tick();
  EXPECT_THAT(table.text(), HasSubstr("}"));
  table.type("l");
  EXPECT_THAT(table.text(), Not(HasSubstr("}")));
  EXPECT_EQ(table.view.hero.pos, (Pos{2, 1}));
  EXPECT_FALSE(table.ui.next_tick());

  Table still(game_from(kGallery), {.reduced_motion = true});
  still.ui.show_turn(shot);
  EXPECT_FALSE(still.ui.next_tick());
}

}  // namespace
}  // namespace rl::ui::at_table
