#include <set>

#include "engine/item_trials.hpp"

namespace rl::item_trials {
namespace {

void feeds(Scene& s) {
  s.hero.nutrition = 100;
  s.hero.strength -= 2;
  s.use();
  EXPECT_GE(s.hero.nutrition, 1199);
  EXPECT_EQ(s.hero.strength, s.hero.max_strength - 1);
}

template <int kCount, int kSides>
void strikes_for(Scene& s) {
  s.hero.strength = 10;  // No bonus.
  s.equip();
  EXPECT_EQ(*melee_attack(s.hero).blows.begin(), (Dice{kCount, kSides}));
}

template <int kCount, int kSides>
void flies_for(Scene& s) {
  s.hero.strength = 10;
  s.hero.level = 10;
  anger(s.game, s.summon({4, 1}, "flytrap"));
  std::set<int> wounds;
  for (int i = 0; i < 300; ++i) {
    s.monster().hp = 1000;
    s.hurl();
    if (s.monster().hp < 1000) wounds.insert(1000 - s.monster().hp);
  }
  ASSERT_FALSE(wounds.empty());
  EXPECT_EQ(*wounds.begin(), kCount);
  EXPECT_EQ(*wounds.rbegin(), kCount * kSides);
}

template <int kArmour>
void protects_by(Scene& s) {
  held(s.game, s.slot).bonus = 2;
  EXPECT_THAT(s.equip(), HasSubstr("+2"));
  EXPECT_EQ(view_of(s.game).hero.armour, kArmour + 2);
}

// clang-format off
constexpr ItemTrial kGearTrials[] = {
  {"gold", [](Scene& s) {
    place_item(s.game, "gold", {2, 1});
    play(s.game, "l");
    EXPECT_EQ(s.hero.gold, 1);
  }},
  {"amulet", [](Scene& s) {
    play(s.game, Drop{s.slot});
    play(s.game, Throw{s.slot, {4, 1}});
    EXPECT_EQ(count_held(s.game, "amulet"), 1);
  }},
  {"food.ration", feeds},
  {"food.cave_pear", feeds},

  {"weapon.two_handed_sword", strikes_for<4, 4>},
  {"weapon.long_sword", strikes_for<3, 4>},
  {"weapon.mace", strikes_for<2, 4>},
  {"weapon.spear", flies_for<2, 6>},
  {"weapon.dagger", flies_for<1, 4>},
  {"weapon.shuriken", flies_for<2, 4>},
  {"weapon.dart", flies_for<1, 3>},
  {"weapon.arrow", flies_for<2, 3>},
  {"weapon.short_bow", [](Scene& s) {
    const Item arrow{&item_kind("weapon.arrow")};
    const Attack shot = thrown_attack(s.hero, arrow);
    std::erase_if(s.hero.pack, [&](const Item& item) { return item.kind->id == s.id; });
    const Attack thrown = thrown_attack(s.hero, arrow);
    EXPECT_EQ(shot.skill, thrown.skill + 1);  // The bow in the kit is +1.
    EXPECT_GT(shot.blows.begin()->most(), thrown.blows.begin()->most());
  }},

  {"armour.leather_armour", protects_by<2>},
  {"armour.studded_leather", protects_by<3>},
  {"armour.ring_mail", protects_by<3>},
  {"armour.scale_mail", protects_by<4>},
  {"armour.chain_mail", protects_by<5>},
  {"armour.splint_mail", protects_by<6>},
  {"armour.banded_mail", protects_by<6>},
  {"armour.plate_mail", protects_by<7>},
};
// clang-format on

}  // namespace

std::span<const ItemTrial> gear_trials() { return kGearTrials; }

}  // namespace rl::item_trials
