#include <gmock/gmock.h>

#include "modes/heist/tallies.hpp"
#include "story/heist_scenes.hpp"

namespace rl {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char* kWardens[] = {"the Tollmaster", "the Miller", "the Abbot", "the Dowager",
                                    "the Master Chandler"};

Game at_gate_of(std::string_view warden) {
  Game game = scene_facing(Dir::North, "x: gate, locked by gate key\ny: " + std::string(warden) +
                                           "\n.....##\n.@y..x>\n.....##");
  if (warden == "the Dowager") step(game, ToggleVeil{});
  if (warden == "the Abbot") set_counter(game, heist::kClock, 1);
  return game;
}

TEST(EveryWarden, CanBeRobbedOfTheKeyToHisWinch) {
  for (const std::string_view warden : kWardens) {
    Game game = at_gate_of(warden);
    EXPECT_THAT(trick(game, Trick::Steal, {1, 0}), HasSubstr("gate key")) << warden;
    game.hero.pos = {5, 2};
    game.level.monsters.clear();
    act(game, std::string(14, 'l'));
    EXPECT_EQ(game.status, Status::Won) << warden;
  }
}

TEST(EveryWarden, CanBePaidAndKeepsTheTollOutOfReach) {
  for (const std::string_view warden : kWardens) {
    Game game = at_gate_of(warden);
    game.hero.gold = 250;
    const int pocket = first_monster(game).gold;
    trick(game, Trick::Bargain, {1, 0});
    EXPECT_THAT(act(game, "A"), HasSubstr("The gate is up")) << warden;
    EXPECT_EQ(first_monster(game).gold, pocket) << warden;
  }
}

TEST(EveryWarden, CanBeBeatenByOneWhoReadsHisBlows) {
  for (const std::string_view name : kWardens) {
    Game game = scene("y: " + std::string(name) + "\n.......\n.......\n..@y...\n.......\n.......");
    for (int turn = 0; turn < 140 && !game.level.monsters.empty(); ++turn) {
      const std::vector<Pos> threatened = heist_of(game).threatened;
      const Pos warden = first_monster(game).pos;
      const auto appeal = [&](Dir dir) {
        const Pos to = game.hero.pos + dir;
        const Pos end = to == warden ? game.hero.pos : to;
        const bool is_safe = can_walk(game.level.terrain, game.hero.pos, dir) &&
                             std::ranges::count(threatened, end) == 0 &&
                             cloud_at(game.level, end) != Cloud::Fire;
        return is_safe ? -distance(to, warden) : -9;
      };
      step(game, Move{std::ranges::max(kAllDirs, {}, appeal)});
      // Those who answer his roar are another matter.
      std::erase_if(game.level.monsters,
                    [](const Monster& one) { return !has(one, Trait::Warden); });
    }
    EXPECT_THAT(game.level.monsters, IsEmpty()) << name;
    EXPECT_GT(game.hero.hp, 0) << name;
  }
}

TEST(AWarden, SweepsAnArcAtCloseQuartersAndRousesTheHouseWhenHalfBeaten) {
  Game game = scene("y: the Miller\n.....\n.@y..\n.....");
  first_monster(game).hp = 5;
  set_hunting(game, first_monster(game));
  EXPECT_THAT(act(game, "l"), HasSubstr("roars for help"));
  EXPECT_EQ(heist_of(game).threatened.size(), 3U);
  EXPECT_EQ(heist_of(game).alarm, 1);
}

TEST(TheMiller, SleepsWhileTheWheelTurns) {
  Game game = scene_in(GuildHouse::Mill, "y: the Miller\n@#y..");
  wait_for(game, 7);
  EXPECT_FALSE(is_helpless(first_monster(game)));
  wait_for(game, 2);
  EXPECT_TRUE(is_helpless(first_monster(game)));
  wait_for(game, 6);
  EXPECT_FALSE(is_helpless(first_monster(game)));
}

TEST(TheAbbot, SeesAllRoundOnEveryFifthTurnAndOnNoOther) {
  Game game = scene_facing(Dir::East, "y: the Abbot\n@&...y");
  std::string rings;
  for (int turn = 0; turn < 10; ++turn) {
    rings += is_watched(game, {3, 0}) ? 'x' : '.';
    act(game, turn == 0 ? "l" : ".");
  }
  EXPECT_EQ(rings, "x....x....");
}

TEST(TheDowager, CowersFromTheRushAndDrinksItFast) {
  Game game = at_gate_of("the Dowager");
  const int rush = heist_of(game).rush;
  wait_for(game, 2);
  EXPECT_EQ(heist_of(game).rush, rush - 10);
  EXPECT_EQ(game.hero.hp, 10);
}

TEST(TheMasterChandler, SeesBehindHimAndLaysALineOfFire) {
  Game game = scene_facing(Dir::East, "y: the Master Chandler\n.....\n@..y.\n.....");
  EXPECT_TRUE(is_watched(game));
  set_hunting(game, first_monster(game));
  act(game, ".k");
  EXPECT_EQ(cloud_at(game.level, game.hero.pos + Pos{1, 1}), Cloud::Fire);
}

}  // namespace
}  // namespace rl
