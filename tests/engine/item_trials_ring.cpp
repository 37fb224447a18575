#include "engine/item_trials.hpp"

namespace rl::item_trials {
namespace {

template <class Figure>
void ring_adds_to(Scene& s, Figure figure) {
  const int before = figure();
  held(s.game, s.slot).bonus = 2;
  s.equip();
  EXPECT_EQ(figure(), before + 2);
  play(s.game, Unequip{s.slot});
  EXPECT_EQ(figure(), before);
}

int hunger_over_60_turns(Scene& s) {
  const int before = s.hero.nutrition;
  wait_turns(s.game, 60);
  return before - s.hero.nutrition;
}

// Out of 200 hobgoblins, each left in sight of the hero for three turns.
int sleepers_roused(std::string_view ring) {
  int roused = 0;
  for (int seed = 0; seed < 200; ++seed) {
    Game game = game_from({"#######", "#@...H#", "#######"}, seed);
    held(game, give(game, ring)).equipped = true;
    wait_turns(game, 3);
    if (first_monster(game).mood != Mood::Resting) ++roused;
  }
  return roused;
}

// clang-format off
constexpr ItemTrial kRingTrials[] = {
  {"ring.protection", [](Scene& s) { ring_adds_to(s, [&] { return armour_of(s.hero); }); }},
  {"ring.strength", [](Scene& s) { ring_adds_to(s, [&] { return strength_of(s.hero); }); }},
  {"ring.dexterity", [](Scene& s) { ring_adds_to(s, [&] { return melee_attack(s.hero).skill; }); }},
  {"ring.damage", [](Scene& s) {
    ring_adds_to(s, [&] { return melee_attack(s.hero).blows.begin()->plus; });
  }},
  {"ring.stealth", [](Scene& s) {
    EXPECT_LT(sleepers_roused(s.id), sleepers_roused("ring.adornment"));
  }},
  {"ring.aggravation", [](Scene& s) {
    EXPECT_TRUE(make_item(item_kind(s.id), s.game.rng).cursed);
    EXPECT_EQ(sleepers_roused(s.id), 200);
  }},
  {"ring.searching", [](Scene& s) {
    place_trap(s.game, "bear", {3, 1});
    s.equip();
    EXPECT_THAT(wait_turns(s.game, 15), testing::Not(HasSubstr("nothing")));
    EXPECT_TRUE(s.game.level.traps[0].found);
    EXPECT_TRUE(s.identified());
  }},
  {"ring.true_sight", [](Scene& s) {
    s.summon({4, 1}, "phantom");
    s.equip();
    EXPECT_TRUE(hero_sees(s.game, s.monster()));
    EXPECT_TRUE(s.identified());
  }},
  {"ring.slow_digestion", [](Scene& s) {
    s.equip();
    EXPECT_EQ(hunger_over_60_turns(s), 30);
  }},
  {"ring.sustain_strength", [](Scene& s) {
    s.equip();
    play(s.game, Use{give(s.game, "potion.poison")});
    EXPECT_EQ(s.hero.strength, 16);
    EXPECT_TRUE(s.identified());
  }},
  {"ring.maintain_armour", [](Scene& s) {
    s.equip();
    place_trap(s.game, "rust", {2, 1});
    play(s.game, "l");
    EXPECT_EQ(held(s.game, 'b').bonus, 1);
    EXPECT_TRUE(s.identified());
  }},
  {"ring.teleportation", [](Scene& s) {
    s.equip();
    wait_until(s.game, [&] { return s.identified(); });
    EXPECT_GT(s.hero.pos.x, 10);
  }},
  {"ring.regeneration", [](Scene& s) {
    s.equip();
    wait_turns(s.game, 4);
    EXPECT_EQ(s.hero.hp, 505);
    EXPECT_EQ(hunger_over_60_turns(s), 180);
  }},
  {"ring.adornment", [](Scene& s) {
    s.equip();
    EXPECT_EQ(hunger_over_60_turns(s), 60);
    EXPECT_FALSE(s.identified());
  }},
};
// clang-format on

}  // namespace

std::span<const ItemTrial> ring_trials() { return kRingTrials; }

}  // namespace rl::item_trials
