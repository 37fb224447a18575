#include "engine/item_trials.hpp"

namespace rl::item_trials {
namespace {

// clang-format off
constexpr ItemTrial kScrollTrials[] = {
  {"scroll.food_detection", [](Scene& s) { detects(s, "food.ration", "wand.light"); }},
  {"scroll.identify", [](Scene& s) {
    const char wand = give(s.game, "wand.cold");
    s.use();
    EXPECT_THAT(play(s.game, Choose{wand}), HasSubstr("a wand of cold [5 charges]"));
    EXPECT_EQ(count_held(s.game, s.id), 0);
    EXPECT_EQ(s.game.turn, 1);
  }},
  {"scroll.enchant_weapon", [](Scene& s) {
    held(s.game, 'a').cursed = true;
    s.use();
    EXPECT_EQ(held(s.game, 'a').bonus + held(s.game, 'a').damage_bonus, 3);
    EXPECT_FALSE(held(s.game, 'a').cursed);
  }},
  {"scroll.enchant_armour", [](Scene& s) {
    const int before = armour_of(s.hero);
    s.use();
    EXPECT_EQ(armour_of(s.hero), before + 1);
  }},
  {"scroll.remove_curse", [](Scene& s) {
    held(s.game, 'b').cursed = true;
    s.use();
    play(s.game, Unequip{'b'});
    EXPECT_FALSE(held(s.game, 'b').equipped);
  }},
  {"scroll.confusing_touch", [](Scene& s) {
    s.use();
    s.summon({2, 1}, "flytrap");
    for (int i = 0; i < 50 && has(s.hero, Condition::ConfusingTouch); ++i) play(s.game, "l");
    EXPECT_TRUE(has(s.monster(), Condition::Confused));
    EXPECT_FALSE(has(s.hero, Condition::ConfusingTouch));
  }},
  {"scroll.teleportation", [](Scene& s) {
    s.use();
    EXPECT_GT(s.hero.pos.x, 10);
  }},
  {"scroll.magic_mapping", [](Scene& s) {
    s.game.level.terrain[{20, 1}] = Terrain::SecretDoor;
    place_trap(s.game, "bear", kOutOfSight);
    s.use();
    EXPECT_EQ(picture_of(s.game)[1], "#@........+.........+...^.#");
  }},
  {"scroll.create_monster", [](Scene& s) {
    s.use();
    EXPECT_EQ(s.monster().pos, (Pos{2, 1}));
  }},
  {"scroll.scare_monster", [](Scene& s) {
    play(s.game, Drop{s.slot});
    anger(s.game, s.summon({2, 1}, "troll"));
    EXPECT_THAT(wait_turns(s.game, 10), testing::Not(HasSubstr("you")));
    EXPECT_THAT(play(s.game, PickUp{}), HasSubstr("crumbles"));
    EXPECT_EQ(count_held(s.game, s.id), 0);
  }},
  {"scroll.sleep", [](Scene& s) {
    EXPECT_THAT(s.use(), HasSubstr("You wake"));
    EXPECT_GE(s.game.turn, 4);
  }},
  {"scroll.aggravation", [](Scene& s) {
    s.summon(kOutOfSight);
    s.use();
    EXPECT_NE(s.monster().mood, Mood::Resting);
  }},
  {"scroll.hold_monster", [](Scene& s) {
    anger(s.game, s.summon({3, 1}));
    s.use();
    wait_turns(s.game, 10);
    EXPECT_EQ(s.monster().pos, (Pos{3, 1}));
    play(s.game, "ll");
    EXPECT_FALSE(has(s.monster(), Condition::Held));
  }},
  {"scroll.protect_armour", [](Scene& s) {
    s.use();
    place_trap(s.game, "rust", {2, 1});
    EXPECT_THAT(play(s.game, "l"), HasSubstr("runs off"));
    EXPECT_EQ(held(s.game, 'b').bonus, 1);
  }},
};
// clang-format on

}  // namespace

std::span<const ItemTrial> scroll_trials() { return kScrollTrials; }

}  // namespace rl::item_trials
