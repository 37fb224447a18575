#include <fmt/format.h>
#include <gmock/gmock.h>

#include "app/session.hpp"
#include "engine/state/game.hpp"
#include "engine/state/invariants.hpp"

// Odd things that an author can ask for, none of which may crash the game or spoil its save.
namespace rl::fuzz {
namespace {

constexpr Move kEast{Dir::East};

Game after_playing(std::string text, const std::vector<Command>& commands) {
  Session session = Session::start({.seed = "1", .level = std::move(text)}).value();
  for (const Command& command : commands) {
    session.play(command);
    EXPECT_EQ(broken_invariant(session.game()).value_or(Error{}).message, "");
  }
  return session.game();
}

constexpr std::string_view kDeadlyAmulet =
    "== item: charm ==\ncategory: amulet\neffects: drain life\n";

TEST(Abuses, AnAmuletKillsAsItIsPickedUp) {
  for (const std::string_view mode : {"descent", "maze"}) {
    const Game game = after_playing(
        fmt::format("mode: {}\nhp: 99\npack: mace\na: charm\nO: orc, 1 hp, asleep, carries dagger, "
                    "key, food\n#@a.OO#\n{}",
                    mode, kDeadlyAmulet),
        {kEast});
    EXPECT_EQ(game.hero.pack.size(), 2) << mode;
    EXPECT_TRUE(game.level.monsters.empty()) << mode;
    EXPECT_GE(game.level.items.size(), 6) << mode;
  }
}

TEST(Abuses, AnAmuletDrivesOffWhoeverSellsIt) {
  const Game game = after_playing(
      fmt::format("pack: 9999 gold\np: pedlar, carries charm\n#@p#\n{}", kDeadlyAmulet),
      {kEast, Choose{'A'}});
  EXPECT_EQ(game.hero.pack.size(), 1);
  EXPECT_LT(game.hero.gold, 9999);
  EXPECT_TRUE(game.level.monsters.empty());
}

TEST(Abuses, ARuleLeavesAScrollWithNothingToAsk) {
  for (const std::string_view deed : {"take scroll of identify", "identify"}) {
    const Game game = after_playing(
        fmt::format("pack: scroll of identify\nw: wand of fire\nwhen: use scroll of identify\n"
                    "then: {}\n#@w#\n",
                    deed),
        {kEast, Use{'a'}, Answer{true}});
    EXPECT_FALSE(game.question) << deed;
  }
}

TEST(Abuses, AMonsterInRockKeepsItsShape) {
  const Game game = after_playing(
      "whenever: every 1 turns\nthen: anger ghost, polymorph at #\n#@###G#\n"
      "== monster: ghost ==\nglyph: G\ntraits: phases\nattacks: none\n",
      std::vector<Command>(6, Wait{}));
  EXPECT_EQ(game.level.monsters.front().kind->name, "ghost");
  EXPECT_EQ(distance(game.level.monsters.front().pos, game.hero.pos), 1);
}

TEST(Abuses, TheHeroWearsATraitThatIsOnlyForMonsters) {
  for (const std::string_view trait : {"trades", "bystander"}) {
    const Game game =
        after_playing(fmt::format("hp: 50\npack: cloak\nwhen: turn 1\nthen: hurt 20\n#@.#\n"
                                  "== item: cloak ==\ncategory: armour\ntraits: {}\n",
                                  trait),
                      {Wait{}});
    EXPECT_LT(game.hero.hp, 50) << trait;
  }
}

TEST(Abuses, AHoardThatIsWonAtOnceStillShowsItsMap) {
  const Game game = after_playing("mode: hoard\ngoal: on @\n#@....#\n", {});
  EXPECT_EQ(game.status, Status::Won);
  const Pos distant = game.hero.pos + Pos{4, 0};
  EXPECT_EQ(game.memory.map[distant], Terrain::Floor);
}

TEST(Abuses, AFallForgetsWhereTheHeroWasGoing) {
  const Game game = after_playing(
      "when: enter x\nthen: go to 1 at x, fall\n== level ==\n#@x#\n== level ==\n#@.x#\n", {kEast});
  EXPECT_EQ(game.depth, 2);
  EXPECT_EQ(game.hero.pos, game.level.start);
}

TEST(Abuses, TheHeroDiesInAnEndlessSleep) {
  const Game game = after_playing(
      "when: turn 1\nthen: inflict asleep\nwhen: turn 5\nthen: fail\n#@.#\n", {Wait{}});
  EXPECT_EQ(game.status, Status::Died);
}

TEST(Abuses, AHoardsMonsterIsSizedAgainstAGiant) {
  std::vector<Command> commands(80, Wait{});
  commands.emplace_back(kEast);
  const Game game = after_playing(
      "mode: hoard\nwhenever: every 1 turns\nthen: grow 9999, grow 9999, grow 9999, grow 9999\n"
      "#@.T#\n== monster: titan ==\nglyph: T\nlevel: 99\n",
      commands);
  EXPECT_GT(game.level.monsters.front().max_hp, game.hero.max_hp);
}

}  // namespace
}  // namespace rl::fuzz
