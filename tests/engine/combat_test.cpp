#include "engine/combat/melee.hpp"

#include <gmock/gmock.h>
#include <set>

#include "engine/combat/experience.hpp"
#include "engine/view/view_of.hpp"
#include "support/pictures.hpp"

namespace rl {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Combat, AnyAttackAngersHitOrMiss) {
  std::set<bool> outcomes;
  for (int seed = 0; seed < 30; ++seed) {
    Game game = game_from({"####", "#@B#", "####"}, seed);
    make_hardy(first_monster(game));
    first_monster(game).noticed = Noticed::Hero;  // Or the blow could not miss.
    outcomes.insert(play(game, "l").starts_with("You hit"));
    EXPECT_EQ(first_monster(game).mood, Mood::Angered);
  }
  EXPECT_EQ(outcomes.size(), 2U);
}

TEST(Combat, NoAttackIsCertainToHitOrToMiss) {
  Game game = game_from({"####", "#@H#", "####"});
  game.hero.level = 25;
  game.hero.pack[1].bonus = 30;
  EXPECT_EQ(chance_to_hit(game.hero.level, first_monster(game)), 19);
  EXPECT_EQ(chance_to_hit(first_monster(game).kind->level, game.hero), 1);
}

TEST(Combat, AKillIsWorthTheRewardPlusASixthOfMaximumHp) {
  Game game = game_from({"####", "#@H#", "####"});
  make_hardy(game.hero);
  first_monster(game).max_hp = 25;
  while (!game.level.monsters.empty()) play(game, "l");
  EXPECT_EQ(game.hero.xp, 3 + 4);
}

TEST(Combat, DeathEndsTheGameAndNamesItsCause) {
  Game game = game_from({"####", "#@E#", "####"});
  game.hero.gold = 100;
  for (int i = 0; i < 2000 && game.status == Status::Playing; ++i) play(game, ".");
  EXPECT_EQ(view_of(game).ending, (Ending{"killed by an emu", 90}));
  const int turn = game.turn;
  EXPECT_THAT(play(game, "."), HasSubstr("over"));
  EXPECT_EQ(game.turn, turn);
}

TEST(Experience, LevelTwoComesAtTenAndEachThresholdDoubles) {
  Game game = game_from({"###", "#@#", "###"});
  std::vector<int> thresholds;
  while (game.hero.level < 6) {
    const int before = game.hero.level;
    gain_experience(game, 1);
    if (game.hero.level > before) thresholds.push_back(game.hero.xp);
  }
  EXPECT_THAT(thresholds, ElementsAre(10, 20, 40, 80, 160));
}

TEST(Experience, ALargeAwardGivesSeveralLevels) {
  Game game = game_from({"###", "#@#", "###"});
  gain_experience(game, 45);
  EXPECT_EQ(game.hero.level, 4);
}

TEST(Experience, ALevelAddsOneToTenHpAndHealsPartOfTheWounds) {
  std::set<int> growths;
  std::set<int> wounds_left;
  for (int seed = 0; seed < 200; ++seed) {
    Game game = game_from({"###", "#@#", "###"}, seed);
    const int before = game.hero.max_hp;
    game.hero.hp = before - 4;
    gain_experience(game, 10);
    growths.insert(game.hero.max_hp - before);
    wounds_left.insert(game.hero.max_hp - game.hero.hp);
  }
  EXPECT_THAT(growths, ElementsAre(1, 2, 3, 4, 5, 6, 7, 8, 9, 10));
  EXPECT_THAT(wounds_left, ElementsAre(0, 1, 2, 3));
}

TEST(Healing, EveryTwelfthTurnGivesFromOneHpUpToTheLevel) {
  Game game = game_from({"###", "#@#", "###"});
  game.hero.level = 3;
  game.hero.max_hp = 1000;
  std::set<int> amounts;
  while (game.turn < 600) {
    const int before = game.hero.hp;
    play(game, ".");
    if (game.turn % 12 == 0) {
      amounts.insert(game.hero.hp - before);
    } else {
      EXPECT_EQ(game.hero.hp, before);
    }
  }
  EXPECT_THAT(amounts, ElementsAre(1, 2, 3));
}

}  // namespace
}  // namespace rl
