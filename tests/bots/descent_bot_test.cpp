#include <gmock/gmock.h>

#include "bots/bots.hpp"
#include "engine/items/identification.hpp"
#include "engine/perception/senses.hpp"
#include "engine/step.hpp"
#include "engine/view/view_of.hpp"
#include "modes/classics.hpp"
#include "support/staging.hpp"

namespace rl {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// Returns all that was said.
std::string let_bot_play(Game& game, int commands, Skills skills = {},
                         BotStyle style = BotStyle::Careful) {
  const auto bot = make_bot(descent_rules().info, style, skills);
  std::string said;
  look_around(game);
  for (; commands > 0 && game.status == Status::Playing; --commands)
    said += play(game, bot->choose(view_of(game)));
  return said;
}

Game hunted_by_troll(const Rows& rows) {
  Game game = game_from(rows);
  first_monster(game).hp = first_monster(game).max_hp = 60;
  anger(game, first_monster(game));
  return game;
}

TEST(CarefulBot, CreepsUpOnASleeper) {
  Game game = game_from({"#######", "#@.Z..#", "#######"});
  put_out_lamps(game);
  first_monster(game).mood = Mood::Resting;
  first_monster(game).hp = 3;
  afflict(game, first_monster(game), Condition::Asleep);
  EXPECT_THAT(let_bot_play(game, 4), AllOf(HasSubstr("veil your"), HasSubstr("unawares")));
}

TEST(CarefulBot, ShootsWhatIsComingUnlessItMayNot) {
  for (const bool missiles : {true, false}) {
    Game game = game_from({"##########", "#@......H#", "##########"});
    anger(game, first_monster(game));
    const std::string said = let_bot_play(game, 3, {.missiles = missiles});
    EXPECT_EQ(said.find("Your arrow") != std::string::npos, missiles);
  }
}

TEST(CarefulBot, PutsAWallBetweenItselfAndATrollUnlessItMayNot) {
  for (const bool phasing : {true, false}) {
    Game game = hunted_by_troll({"#########", "#...#@.T#", "#########"});
    game.memory.map = game.level.terrain;
    let_bot_play(game, 3, {.phasing = phasing});
    EXPECT_EQ(game.hero.pos.x < 4, phasing);
  }
}

TEST(CarefulBot, PhasesOutOfAVaultOnALastLevelThatItHasMapped) {
  Game game = game_from({"###########", "#@#.......#", "###########"});
  game.depth = descent_rules().deepest;
  game.memory.map = game.level.terrain;
  let_bot_play(game, 8);
  EXPECT_GT(game.hero.pos.x, 2);
}

TEST(DescentBots, OnlyTheCarefulOnePaysForItsLife) {
  for (const BotStyle style : all_of<BotStyle>()) {
    Game game = hunted_by_troll({"##########", "#@T......#", "##########"});
    game.hero.gold = 100;
    game.hero.hp = 5;
    game.hero.invulnerable = true;
    let_bot_play(game, 4, {}, style);
    EXPECT_EQ(game.hero.gold, style == BotStyle::Careful ? 50 : 100);
  }
}

TEST(CarefulBot, DrinksHealingWhenCorneredUnlessItMayNot) {
  for (const bool consumables : {true, false}) {
    Game game = hunted_by_troll({"####", "#@T#", "####"});
    game.hero.hp = 2;
    learn_kind(game, *held(game, give(game, "potion.healing")).kind);
    let_bot_play(game, 1, {.consumables = consumables});
    EXPECT_EQ(count_held(game, "potion.healing"), consumables ? 0 : 1);
  }
}

TEST(RecklessBot, DiesWithoutStallingOrUsingAnyTrick) {
  for (int seed = 1; seed <= 5; ++seed) {
    Game game = new_game(descent_rules(), seed);
    const std::string said = let_bot_play(game, 10'000, {}, BotStyle::Reckless);
    EXPECT_EQ(game.status, Status::Died) << seed;
    EXPECT_THAT(said, Not(testing::ContainsRegex("You (veil|drink|read|zap)|rock grinds"))) << seed;
  }
}

}  // namespace
}  // namespace rl
