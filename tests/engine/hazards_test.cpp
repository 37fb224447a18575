// What each monster and trap does. A new row in the tables fails here until it has a trial.
#include <gmock/gmock.h>

#include <set>

#include "content/levels/place_monsters.hpp"
#include "content/tables.hpp"
#include "engine/combat/damage.hpp"
#include "engine/combat/experience.hpp"
#include "engine/perception/senses.hpp"
#include "engine/state/ruleset.hpp"
#include "engine/view/view_of.hpp"
#include "support/staging.hpp"

namespace rl {
namespace {

using testing::HasSubstr;
using testing::Not;

struct Trial {
  std::string_view id;
  void (*run)(Game& game);
};

constexpr Pos kBeside{2, 1};

// Small and all in sight, so that no wanderer comes in.
Game hall(std::uint64_t seed = 1) {
  Game game = game_from({"#########",  //
                         "#@......#",  //
                         "#.......#",  //
                         "#########"},
                        seed);
  make_hardy(game.hero);
  return game;
}

// Angered, and beside the hero.
Game fight_with(std::string_view id, std::uint64_t seed = 1) {
  Game game = hall(seed);
  add_monster({game.level, 1, game.rng, game.rules->content}, *row_with_id(monster_kinds(), id),
              kBeside);
  make_hardy(first_monster(game));
  if (!first_monster(game).disguise) anger(game, first_monster(game));
  look_around(game);
  return game;
}

template <int kMost>
void hits_for_up_to(Game& game) {
  int worst = 0;
  for (int i = 0; i < 300; ++i) {
    make_hardy(game.hero);
    play(game, ".");
    worst = std::max(worst, game.hero.max_hp - game.hero.hp);
  }
  EXPECT_LE(worst, kMost);
  EXPECT_GT(worst, kMost / 2);
}

void closes_at_double_speed(Game& game) {
  first_monster(game).pos = {6, 1};
  play(game, ".");
  EXPECT_EQ(first_monster(game).pos.x, 4);
}

void regenerates(Game& game) {
  first_monster(game).hp -= 10;
  wait_turns(game, 4);
  EXPECT_EQ(first_monster(game).hp, first_monster(game).max_hp - 6);
}

void kill_and_loot(Game& game) {
  Monster& thief = first_monster(game);
  game.hero.pos = thief.pos;
  harm(game, thief, thief.hp, {&game.hero});
  play(game, PickUp{});
}

// clang-format off
constexpr Trial kMonsterTrials[] = {
  {"emu", hits_for_up_to<2>},
  {"snake", hits_for_up_to<3>},
  {"hobgoblin", hits_for_up_to<8>},
  {"zombie", hits_for_up_to<10>},
  {"centaur", hits_for_up_to<12>},
  {"quagga", hits_for_up_to<14>},
  {"yeti", hits_for_up_to<20>},
  {"unicorn", hits_for_up_to<36>},
  {"jabberwock", hits_for_up_to<32>},
  {"kestrel", closes_at_double_speed},
  {"troll", regenerates},
  {"griffin", [](Game& game) {
    closes_at_double_speed(game);
    regenerates(game);
  }},
  {"bat", [](Game& game) {
    wait_until(game, [&] { return distance(first_monster(game).pos, game.hero.pos) > 1; });
    EXPECT_GT(distance(first_monster(game).pos, game.hero.pos), 1);
  }},
  {"ice_monster", [](Game& game) {
    int longest = 0;
    for (int i = 0; i < 100; ++i) {
      const int before = game.turn;
      play(game, ".");
      longest = std::max(longest, game.turn - before);
    }
    EXPECT_EQ(longest, 4) << "one freeze must not run into the next";
    EXPECT_EQ(game.hero.hp, game.hero.max_hp);
  }},
  {"rattlesnake", [](Game& game) {
    wait_until(game, [&] { return game.hero.strength < 16; });
    EXPECT_EQ(game.hero.strength, 15);
    EXPECT_EQ(game.hero.max_strength, 16);
  }},
  {"orc", [](Game& game) {
    game = game_from({"############", "#@+.O....$.#", "############"});
    set_wandering(first_monster(game));
    wait_turns(game, 12);
    EXPECT_EQ(first_monster(game).pos, (Pos{9, 1}));
  }},
  {"leprechaun", [](Game& game) {
    const int purse = first_monster(game).gold;
    game.hero.gold = 1000;
    wait_until(game, [&] { return game.hero.gold < 1000; });
    wait_turns(game, 3);
    EXPECT_GT(distance(first_monster(game).pos, game.hero.pos), 2);
    kill_and_loot(game);
    EXPECT_EQ(game.hero.gold, 1000 + purse);
  }},
  {"nymph", [](Game& game) {
    play(game, Drop{'c'});  // The bow is magical too.
    give(game, "potion.healing", 3);
    wait_until(game, [&] { return count_held(game, "potion.healing") < 3; });
    EXPECT_EQ(count_held(game, "potion.healing"), 2);
    EXPECT_TRUE(has(first_monster(game), Condition::Fleeing));
    kill_and_loot(game);
    EXPECT_GE(count_held(game, "potion.healing"), 3);
  }},
  {"aquator", [](Game& game) {
    wait_turns(game, 50);
    EXPECT_EQ(view_of(game).hero.armour, 1);
    give_equipped(game, "armour.leather_armour");
    wait_turns(game, 50);
    EXPECT_EQ(view_of(game).hero.armour, 2);
  }},
  {"flytrap", [](Game& game) {
    EXPECT_THAT(wait_turns(game, 15), HasSubstr("squeezes you for 3"));
    EXPECT_THAT(play(game, "j"), HasSubstr("grip"));
    play(game, Use{give(game, "scroll.teleportation")});
    wait_turns(game, 5);
    EXPECT_EQ(first_monster(game).pos, kBeside);
  }},
  {"wraith", [](Game& game) {
    gain_experience(game, 40);
    const int most = game.hero.max_hp;
    wait_until(game, [&] { return game.hero.level < 4; });
    EXPECT_LT(game.hero.max_hp, most);
    gain_experience(game, 1);
    EXPECT_EQ(game.hero.level, 3);
  }},
  {"phantom", [](Game& game) {
    EXPECT_THAT(wait_turns(game, 20), HasSubstr("phantom hits you"));
    set_wandering(first_monster(game));
    EXPECT_TRUE(view_of(game).monsters.empty());
  }},
  {"xeroc", [](Game& game) {
    wait_turns(game, 10);
    EXPECT_EQ(view_of(game).items.size(), 1U);
    EXPECT_TRUE(view_of(game).monsters.empty());
    EXPECT_THAT(play(game, "l"), HasSubstr("but a xeroc!"));
    EXPECT_TRUE(view_of(game).items.empty());
    EXPECT_EQ(first_monster(game).hp, first_monster(game).max_hp);
  }},
  {"medusa", [](Game& game) {
    Game blind = game;
    afflict(blind, blind.hero, Condition::Blind);
    EXPECT_THAT(wait_turns(blind, 5), Not(HasSubstr("your eye")));
    const std::string said = play(game, ".");
    EXPECT_THAT(said, HasSubstr("catches your eye"));
    EXPECT_NE(has(game.hero, Condition::Confused), said.find("withstand") != std::string::npos);
    EXPECT_THAT(wait_turns(game, 20), Not(HasSubstr("your eye")));
  }},
  {"vampire", [](Game& game) {
    regenerates(game);
    const int most = game.hero.max_hp;
    wait_until(game, [&] { return game.hero.max_hp < most; });
    EXPECT_THAT(most - game.hero.max_hp, testing::AnyOf(1, 2, 3));
  }},
  {"pedlar", [](Game& game) {
    EXPECT_THAT(wait_turns(game, 5), Not(HasSubstr("you")));
    EXPECT_TRUE(game.level.monsters.empty()) << "provoked, he leaves";
  }},
  {"dragon", [](Game& game) {
    EXPECT_THAT(wait_turns(game, 60), HasSubstr("The flame hits you"));
    const char wand = give(game, "wand.fire");
    for (int i = 0; i < 5; ++i) play(game, Zap{wand, first_monster(game).pos});
    EXPECT_EQ(first_monster(game).hp, first_monster(game).max_hp);
  }},
};

// The hero is beside the trap, which is to the east.
constexpr Trial kTrapTrials[] = {
  {"trapdoor", [](Game& game) {
    play(game, "l");
    EXPECT_EQ(game.depth, 2);
    EXPECT_EQ(game.hero.hp, game.hero.max_hp);
  }},
  {"bear", [](Game& game) {
    play(game, "llll");
    EXPECT_EQ(game.hero.pos, kBeside);
    play(game, "l");
    EXPECT_NE(game.hero.pos, kBeside);
  }},
  {"sleeping_gas", [](Game& game) {
    play(game, "l");
    EXPECT_GT(game.turn, 4);
  }},
  {"fire", [](Game& game) {
    play(game, "l");
    EXPECT_TRUE(has(game.hero, Condition::Burning));
    EXPECT_EQ(cloud_at(game.level, {3, 2}), Cloud::Fire);
  }},
  {"poison_gas", [](Game& game) {
    EXPECT_THAT(play(game, "l"), HasSubstr("poison gas hurts you"));
    EXPECT_EQ(cloud_at(game.level, {3, 1}), Cloud::Poison);
  }},
  {"bell", [](Game& game) {
    game = game_from({"####################", "#@.+..............I#", "####################"});
    place_trap(game, "bell", kBeside);
    set_wandering(first_monster(game));
    play(game, "l");
    EXPECT_EQ(first_monster(game).goal, kBeside);
  }},
  {"arrow", [](Game& game) {
    std::string said;
    for (int i = 0; i < 30; ++i) said += play(game, "lh");
    EXPECT_THAT(said, testing::AllOf(HasSubstr("An arrow hits you"), HasSubstr("You dodge")));
    EXPECT_LT(game.hero.hp, game.hero.max_hp);
  }},
  {"dart", [](Game& game) {
    for (int i = 0; i < 60; ++i) play(game, "lh");
    EXPECT_LT(game.hero.hp, game.hero.max_hp);
    EXPECT_EQ(game.hero.strength, kLeastStrength);
  }},
  {"teleport", [](Game& game) {
    play(game, "l");
    EXPECT_NE(game.hero.pos, kBeside);
  }},
  {"rust", [](Game& game) {
    play(game, "l");
    EXPECT_EQ(held(game, 'b').bonus, 0);
  }},
  {"mystery", [](Game& game) {
    std::set<std::string> remarks;
    for (int i = 0; i < 20; ++i) remarks.insert(play(game, "lh"));
    EXPECT_GT(remarks.size(), 2U);
    EXPECT_EQ(game.hero.hp, game.hero.max_hp);
  }},
};
// clang-format on

class EveryMonster : public testing::TestWithParam<std::size_t> {};
INSTANTIATE_TEST_SUITE_P(Monsters, EveryMonster,
                         testing::Range(std::size_t{0}, monster_kinds().size()),
                         [](const auto& row) {
                           return as_test_name(monster_kinds()[row.param].id);
                         });

TEST_P(EveryMonster, FightsInItsOwnWay) {
  const Trial* trial = row_with_id(kMonsterTrials, monster_kinds()[GetParam()].id);
  ASSERT_NE(trial, nullptr) << "add a row for it to kMonsterTrials";
  Game game = fight_with(trial->id);
  trial->run(game);
}

class EveryTrap : public testing::TestWithParam<std::size_t> {};
INSTANTIATE_TEST_SUITE_P(Traps, EveryTrap, testing::Range(std::size_t{0}, trap_kinds().size()),
                         [](const auto& row) { return as_test_name(trap_kinds()[row.param].id); });

TEST_P(EveryTrap, SpringsUnderAnyoneWhoIsNotFloating) {
  const Trial* trial = row_with_id(kTrapTrials, trap_kinds()[GetParam()].id);
  ASSERT_NE(trial, nullptr) << "add a row for it to kTrapTrials";
  Game game = hall();
  place_trap(game, trial->id, kBeside);
  EXPECT_TRUE(view_of(game).traps.empty());

  Game floating = game;
  afflict(floating, floating.hero, Condition::Levitating);
  EXPECT_THAT(play(floating, "l"), Not(HasSubstr("set off")));

  Game lure = game_from({"######", "#@..Z#", "######"});
  place_trap(lure, trial->id, {3, 1});
  anger(lure, first_monster(lure));
  EXPECT_THAT(play(lure, "."), HasSubstr("The zombie sets off"));
  EXPECT_EQ(view_of(lure).traps.size(), 1U);

  trial->run(game);
}

TEST(Monsters, CancellationEndsTouchGazeAndBreath) {
  for (const std::string_view id : {"rattlesnake", "aquator", "flytrap", "medusa", "dragon"}) {
    Game game = fight_with(id);
    afflict(game, first_monster(game), Condition::Cancelled);
    EXPECT_THAT(wait_turns(game, 60), Not(testing::ContainsRegex("saps|rusts|grips|eye|breathes")));
  }
}

TEST(Monsters, HasteDoublesAndSlownessHalvesTheirPace) {
  for (const auto& [condition, steps] :
       {std::pair{Condition::Hasted, 4}, std::pair{Condition::Slowed, 1}}) {
    Game game = fight_with("zombie");
    first_monster(game).pos = {7, 1};
    afflict(game, first_monster(game), condition);
    wait_turns(game, 2);
    EXPECT_EQ(first_monster(game).pos.x, 7 - steps);
  }
}

TEST(Monsters, KillWithTheRightArticle) {
  for (const std::string name : {"a unicorn", "an orc", "a yeti"}) {
    Game game = fight_with(name.substr(name.find(' ') + 1));
    game.hero.hp = game.hero.max_hp = 1;
    wait_until(game, [] { return false; });
    EXPECT_EQ(game.cause, "killed by " + name);
  }
}

// A blow lands when d20 + level + the defender's armour class + bonus is 21 or more.
int hits_expected_in_2000(int level, int armour_class, int bonus) {
  int faces = 0;
  for (int d20 = 1; d20 <= 20; ++d20) faces += d20 + level + armour_class + bonus >= 21 ? 1 : 0;
  return std::clamp(faces, 1, 19) * 100;
}

TEST(HitRates, AgreeWithTheFormula) {
  struct Bout {
    std::string_view monster;
    int monster_level, monster_class, hero_level, strength, strength_bonus;
  };
  constexpr int kHeroClass = 6;
  constexpr int kMaceBonus = 1;
  for (const Bout& bout : {Bout{"hobgoblin", 1, 6, 1, 16, 0}, Bout{"zombie", 3, 8, 5, 21, 2},
                           Bout{"snake", 1, 5, 1, 3, -4}, Bout{"emu", 1, 7, 20, 16, 0}}) {
    Game game = fight_with(bout.monster);
    game.hero.level = bout.hero_level;
    game.hero.strength = bout.strength;
    game.hero.invulnerable = true;
    int landed = 0;
    int taken = 0;
    for (int i = 0; i < 2000; ++i) {
      const std::string said = play(game, "l");
      if (said.find("You hit") != std::string::npos) ++landed;
      if (said.find("hits you") != std::string::npos) ++taken;
    }
    const int bonus = kMaceBonus + bout.strength_bonus;
    SCOPED_TRACE(bout.monster);
    EXPECT_NEAR(landed, hits_expected_in_2000(bout.hero_level, bout.monster_class, bonus), 70);
    EXPECT_NEAR(taken, hits_expected_in_2000(bout.monster_level, kHeroClass, 0), 70);
  }
}

}  // namespace
}  // namespace rl
