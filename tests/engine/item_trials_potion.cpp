#include "engine/item_trials.hpp"

namespace rl::item_trials {
namespace {

template <Condition kCondition>
void affects_the_hero_for_a_time(Scene& s) {
  s.hero.invulnerable = true;
  s.use();
  EXPECT_TRUE(has(s.hero, kCondition));
  EXPECT_TRUE(s.identified());
  EXPECT_THAT(view_of(s.game).hero.conditions, testing::Contains(kCondition));
  wait_until(s.game, [&] { return !has(s.hero, kCondition); });
  EXPECT_FALSE(has(s.hero, kCondition));
}

template <Condition kCondition>
void affects_drinker_or_target(Scene& s) {
  Scene thrown(s.id);
  thrown.summon();
  thrown.hurl();
  EXPECT_TRUE(has(thrown.monster(), kCondition));
  EXPECT_TRUE(thrown.identified());
  affects_the_hero_for_a_time<kCondition>(s);
}

template <int kGrowth>
void heals(Scene& s) {
  afflict(s.game, s.hero, Condition::Blind);
  s.use();
  EXPECT_GT(s.hero.hp, 500);
  EXPECT_FALSE(has(s.hero, Condition::Blind));
  s.hero.hp = s.hero.max_hp;
  s.use();
  EXPECT_EQ(s.hero.max_hp, 1000 + kGrowth);
  s.summon().hp = 1;
  s.hurl();
  EXPECT_GT(s.monster().hp, 1);
}

// clang-format off
constexpr ItemTrial kPotionTrials[] = {
  {"potion.healing", heals<1>},
  {"potion.extra_healing", heals<2>},
  {"potion.hallucination", affects_drinker_or_target<Condition::Hallucinating>},
  {"potion.confusion", affects_drinker_or_target<Condition::Confused>},
  {"potion.levitation", affects_drinker_or_target<Condition::Levitating>},
  {"potion.haste", affects_drinker_or_target<Condition::Hasted>},
  {"potion.blindness", affects_drinker_or_target<Condition::Blind>},
  {"potion.magic_detection", [](Scene& s) { detects(s, "wand.light", "food.ration"); }},
  {"potion.fire", [](Scene& s) {
    s.summon();
    s.hurl();
    EXPECT_TRUE(has(s.monster(), Condition::Burning));
    EXPECT_TRUE(s.identified());
    s.use();
    EXPECT_TRUE(has(s.hero, Condition::Burning));
  }},
  {"potion.slumber", [](Scene& s) {
    EXPECT_THAT(s.use(), HasSubstr("You wake"));
    s.summon({8, 1});
    s.hurl();
    EXPECT_TRUE(has(s.monster(), Condition::Asleep));
    EXPECT_EQ(cloud_at(s.game.level, {7, 1}), Cloud::Sleep);
  }},
  {"potion.strength", [](Scene& s) {
    s.use();
    EXPECT_EQ(s.hero.strength, 17);
    EXPECT_EQ(s.hero.max_strength, 17);
  }},
  {"potion.restore_strength", [](Scene& s) {
    s.use();
    EXPECT_FALSE(s.identified());
    s.hero.strength = 5;
    s.use();
    EXPECT_EQ(s.hero.strength, 16);
    EXPECT_TRUE(s.identified());
  }},
  {"potion.poison", [](Scene& s) {
    s.use();
    EXPECT_THAT(s.hero.strength, testing::AnyOf(13, 14, 15));
    s.summon();
    s.hurl();
    EXPECT_TRUE(has(s.monster(), Condition::Weakened));
  }},
  {"potion.monster_detection", [](Scene& s) {
    s.summon(kOutOfSight);
    EXPECT_TRUE(view_of(s.game).monsters.empty());
    s.use();
    EXPECT_FALSE(view_of(s.game).monsters.empty());
  }},
  {"potion.true_sight", [](Scene& s) {
    s.summon();
    s.hurl();
    EXPECT_TRUE(view_of(s.game).monsters.at(0).conditions.empty()) << "it gave itself away";
    afflict(s.game, s.monster(), Condition::Invisible);
    s.use();
    EXPECT_TRUE(hero_sees(s.game, s.monster()));
  }},
  {"potion.experience", [](Scene& s) {
    s.use();
    s.use();
    EXPECT_EQ(s.hero.level, 3);
  }},
};
// clang-format on

}  // namespace

std::span<const ItemTrial> potion_trials() { return kPotionTrials; }

}  // namespace rl::item_trials
