// What each kind of item does. A new row in the tables fails here until it has a trial.
#include <gmock/gmock.h>

#include <set>
#include <utility>

#include "content/tables.hpp"
#include "engine/prowess.hpp"
#include "engine/senses.hpp"
#include "engine/view_of.hpp"
#include "support/staging.hpp"

namespace rl {
namespace {

using testing::HasSubstr;

constexpr Pos kOutOfSight{24, 1};

// A hero, who is wounded but hard to kill, with one of the item on trial.
struct Scene {
  std::string_view id;
  Game game = game_from({"###########################",  //
                         "#@........+...............#",  //
                         "###########################"});
  Hero& hero = game.hero;
  char slot = ' ';
  bool has_summoned = false;

  explicit Scene(std::string_view item_id) : id(item_id) {
    hero.max_hp = 1000;
    hero.hp = 500;
    slot = give(game, id);
  }

  Monster& summon(Pos cell = {4, 1}, std::string_view kind = "zombie") {
    // A wanderer that has come in would be taken for the first monster.
    if (!std::exchange(has_summoned, true)) game.level.monsters.clear();
    Monster& monster = game.level.monsters.emplace_back(
        make_monster(*row_with_id(monster_kinds(), kind), cell, game.rng));
    monster.mood = Mood::Resting;
    monster.hp = monster.max_hp = 1000;
    return monster;
  }

  Monster& monster() { return first_monster(game); }
  std::string use() { return play(game, Use{give_if_gone()}); }
  std::string equip() { return play(game, Equip{slot}); }
  std::string zap() { return play(game, Zap{slot, {4, 1}}); }
  std::string hurl() { return play(game, Throw{give_if_gone(), monster().pos}); }
  char give_if_gone() { return count_held(game, id) > 0 ? slot : slot = give(game, id); }
  bool identified() const { return knows(game, id); }
};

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

void detects(Scene& s, std::string_view sought, std::string_view other) {
  place_item(s.game, other, kOutOfSight + Dir::West);
  s.use();
  EXPECT_FALSE(s.identified());
  place_item(s.game, sought, kOutOfSight);
  s.use();
  ASSERT_EQ(view_of(s.game).items.size(), 1U);
  EXPECT_EQ(view_of(s.game).items[0].pos, kOutOfSight);
  EXPECT_TRUE(s.identified());
}

void feeds(Scene& s) {
  s.hero.nutrition = 100;
  s.hero.strength -= 2;
  s.use();
  EXPECT_GE(s.hero.nutrition, 1199);
  EXPECT_EQ(s.hero.strength, s.hero.max_strength - 1);
}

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

struct ItemTrial {
  std::string_view id;
  void (*run)(Scene& s);
};

// clang-format off
constexpr ItemTrial kItemTrials[] = {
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

class EveryItem : public testing::TestWithParam<std::size_t> {};
INSTANTIATE_TEST_SUITE_P(Items, EveryItem, testing::Range(std::size_t{0}, item_kinds().size()),
                         [](const auto& row) { return as_test_name(item_kinds()[row.param].id); });

TEST_P(EveryItem, DoesWhatItSays) {
  const ItemTrial* trial = row_with_id(kItemTrials, item_kinds()[GetParam()].id);
  ASSERT_NE(trial, nullptr) << "add a row for it to kItemTrials";
  Scene scene(trial->id);
  trial->run(scene);
}

}  // namespace
}  // namespace rl
