#include "engine/item_trials.hpp"

namespace rl::item_trials {
namespace {

template <Condition kCondition>
void ray_inflicts(Scene& s) {
  s.summon();
  s.summon({6, 1});
  s.zap();
  EXPECT_TRUE(has(s.monster(), kCondition));
  EXPECT_FALSE(has(s.game.level.monsters[1], kCondition));
  EXPECT_EQ(held(s.game, s.slot).charges, 4);
  EXPECT_TRUE(s.identified());
}

void bolt_hurts_and_rebounds(Scene& s) {
  held(s.game, s.slot).charges = 100;
  s.summon({4, 1}, "flytrap");
  for (int i = 0; i < 20 && s.monster().hp == 1000; ++i) s.zap();
  EXPECT_GE(1000 - s.monster().hp, 6);
  EXPECT_LE(1000 - s.monster().hp, 36);
  EXPECT_TRUE(s.identified());
  for (int i = 0; i < 10; ++i) play(s.game, Zap{s.slot, {0, 1}});
  EXPECT_LT(s.hero.hp, 490);
}

// clang-format off
constexpr ItemTrial kWandTrials[] = {
  {"wand.slowness", ray_inflicts<Condition::Slowed>},
  {"wand.haste", ray_inflicts<Condition::Hasted>},
  {"wand.invisibility", ray_inflicts<Condition::Invisible>},
  {"wand.cancellation", ray_inflicts<Condition::Cancelled>},
  {"wand.lightning", bolt_hurts_and_rebounds},
  {"wand.fire", bolt_hurts_and_rebounds},
  {"wand.cold", bolt_hurts_and_rebounds},
  {"wand.polymorph", [](Scene& s) {
    s.summon().gold = 7;
    s.zap();
    EXPECT_NE(s.monster().kind->id, "zombie");
    EXPECT_EQ(s.monster().gold, 7);
  }},
  {"wand.light", [](Scene& s) {
    put_out_lamps(s.game);
    EXPECT_FALSE(hero_sees(s.game, Pos{9, 1}));
    s.zap();
    EXPECT_TRUE(hero_sees(s.game, Pos{9, 1}));
  }},
  {"wand.magic_missile", [](Scene& s) {
    anger(s.game, s.summon());
    s.zap();
    EXPECT_NEAR(s.monster().hp, 1000 - 7, 3);
  }},
  {"wand.drain_life", [](Scene& s) {
    s.summon();
    s.summon({6, 1});
    s.zap();
    EXPECT_EQ(s.hero.hp, 250);
    EXPECT_EQ(s.monster().hp, 1000 - 125);
  }},
  {"wand.banishment", [](Scene& s) {
    s.summon();
    s.zap();
    EXPECT_GT(s.monster().pos.x, 10);
  }},
  {"wand.beckoning", [](Scene& s) {
    afflict(s.game, s.summon({8, 1}), Condition::Trapped);
    s.zap();
    EXPECT_EQ(s.monster().pos, (Pos{2, 1}));
    EXPECT_FALSE(has(s.monster(), Condition::Trapped));
  }},
  {"wand.nothing", [](Scene& s) {
    EXPECT_THAT(s.zap(), HasSubstr("Nothing seems to happen"));
    EXPECT_FALSE(s.identified());
  }},
};
// clang-format on

}  // namespace

std::span<const ItemTrial> wand_trials() { return kWandTrials; }

}  // namespace rl::item_trials
