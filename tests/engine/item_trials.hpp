#pragma once

#include <gmock/gmock.h>

#include <span>
#include <utility>

#include "content/tables.hpp"
#include "engine/combat/combat_stats.hpp"
#include "engine/perception/senses.hpp"
#include "engine/view/view_of.hpp"
#include "support/staging.hpp"

// A trial shows what one kind of item does. item_kinds_test.cpp runs them all.
namespace rl::item_trials {

using testing::HasSubstr;

inline constexpr Pos kOutOfSight{24, 1};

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

inline void detects(Scene& s, std::string_view sought, std::string_view other) {
  place_item(s.game, other, kOutOfSight + Dir::West);
  s.use();
  EXPECT_FALSE(s.identified());
  place_item(s.game, sought, kOutOfSight);
  s.use();
  ASSERT_EQ(view_of(s.game).items.size(), 1U);
  EXPECT_EQ(view_of(s.game).items[0].pos, kOutOfSight);
  EXPECT_TRUE(s.identified());
}

struct ItemTrial {
  std::string_view id;
  void (*run)(Scene& s);
};

std::span<const ItemTrial> gear_trials();  // Weapons, armour and sundries.
std::span<const ItemTrial> potion_trials();
std::span<const ItemTrial> scroll_trials();
std::span<const ItemTrial> ring_trials();
std::span<const ItemTrial> wand_trials();

}  // namespace rl::item_trials
