// Harm that the hero could know of never comes without a word.
#include <gmock/gmock.h>

#include "engine/combat/conditions.hpp"
#include "engine/items/identification.hpp"
#include "engine/items/pack.hpp"
#include "engine/perception/senses.hpp"
#include "engine/world/clouds.hpp"
#include "support/staging.hpp"
#include "table.hpp"
#include "ui/play/warnings.hpp"

namespace rl::ui::at_table {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(FairWarning, NothingAutomaticStartsWhileStarvingOrBurning) {
  for (const char* keys : {"Z", "x", ">", "L"}) {
    for (const bool starving : {true, false}) {
      Table table({"##########", "#@...$..>#", "##########"});
      table.game.hero.hp = table.game.hero.max_hp - 1;
      if (starving) table.game.hero.nutrition = -1;
      if (!starving) table.game.hero.afflictions.push_back({Condition::Burning, 9});
      table.view = view_of(table.game);
      const int turn = table.game.turn;
      EXPECT_THAT(table.after(keys), HasSubstr("Not while you are")) << keys;
      EXPECT_EQ(table.game.turn, turn) << keys;
    }
  }
}

TEST(FairWarning, EveryHelpfulConditionWarnsBeforeItEnds) {
  for (const Condition condition : {Condition::Hasted, Condition::Levitating,
                                    Condition::SeeingInvisible, Condition::SensingMonsters}) {
    Game game = game_from({"####", "#@.#", "####"});
    begin_condition(game, game.hero, condition, 12);
    const std::string said = wait_until(game, [&] { return !view_of(game).hero.waning.empty(); });
    EXPECT_THAT(said, HasSubstr(std::string(kind_of(condition).waning)));
    EXPECT_TRUE(has(game.hero, condition));
  }
}

// A hero who heeds every warning, with no monster about, never falls or dies of what was in plain
// view.
TEST(FairWarning, WhoeverHeedsItNeverFallsNorDiesInRock) {
  int warnings = 0;
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    Game game = game_from({"###############", "#@.:::::::::::#", "#..:::::::::::#",
                           "###.::::::::::#", "###############"},
                          seed);
    game.deepest = 1;
    game.goal = Goal::Exit;  // No wanderers.
    Rng rng{seed};
    begin_condition(game, game.hero, seed % 3 == 0 ? Condition::Confused : Condition::Levitating,
                    rng.between(6, 30));
    for (int i = 0; i < 150; ++i) {
      const Dir dir = rng.one_in(3) ? Dir::East : rng.pick(kAllDirs);
      Command command =
          rng.pick(std::array<Command, 5>{Move{dir}, Move{dir}, Phase{dir}, Search{}, Equip{'c'}});
      if (game.question) command = Answer{false};
      if (warning_about(command, view_of(game))) {
        ++warnings;
        continue;
      }
      step(game, command);
      ASSERT_EQ(game.status, Status::Playing)
          << "seed " << seed << ": " << game.cause << ", by " << command_to_json(command);
    }
  }
  EXPECT_GT(warnings, 100);
}

TEST(FairWarning, LingeringInFireAsksOnlyWhenItWouldKill) {
  Game game = game_from({"#####", "#@..#", "#####"});
  set_alight(game, game.hero.pos);
  look_around(game);
  EXPECT_FALSE(warning_about(Wait{}, view_of(game)));
  game.hero.hp = 1;
  EXPECT_TRUE(warning_about(Wait{}, view_of(game)));
  EXPECT_FALSE(warning_about(Move{Dir::East}, view_of(game)));
}

const Rows kPedlarAndOrc = {"###########", "#@.p......#", "#.........#", "#.......Z.#",
                            "###########"};

TEST(FairWarning, AimStartsOnAnEnemyWithTheOddsAndAsksBeforeAFriend) {
  Table table(kPedlarAndOrc);
  EXPECT_THAT(table.after("f"),
              testing::AllOf(HasSubstr("Zombie"), testing::ContainsRegex("You hit [0-9]+% for")));
  const Pos pedlar = first_monster(table.game).pos;
  EXPECT_THAT(warning_about(Throw{'d', pedlar}, table.view),
              testing::Optional(HasSubstr("the pedlar")));
  const char wand = give(table.game, "wand.slowness");
  EXPECT_TRUE(warning_about(Zap{wand, {2, 1}}, view_of(table.game))) << "a ray flies on";
}

TEST(FairWarning, TheOddsShownForAMissileAreTheTrueOnes) {
  Game start = game_from({"#######", "#@.:.Z#", "#######"});
  make_hardy(first_monster(start));
  anger(start, first_monster(start));
  Table table(start);
  int hits = 0;
  constexpr int kShots = 600;
  for (int shot = 0; shot < kShots; ++shot) {
    Game game = table.game;
    game.rng = Rng::stream(shot, "shot");
    const std::string said = play(game, Throw{'d', first_monster(game).pos});
    hits += said.find("arrow hits") != std::string::npos ? 1 : 0;
  }
  const int nearest_five = (hits * 100 / kShots + 2) / 5 * 5;
  EXPECT_THAT(table.after("f"), HasSubstr(fmt::format("You hit {}%", nearest_five)));
}

TEST(FairWarning, AKnownBoltAsksBeforeItWouldRebound) {
  Game game = game_from({"##########", "#.@......#", "##########"});
  const char wand = give(game, "wand.cold");
  EXPECT_FALSE(warning_about(Zap{wand, {1, 1}}, view_of(game))) << "that would give it away";
  identify(game, held(game, wand));
  EXPECT_TRUE(warning_about(Zap{wand, {1, 1}}, view_of(game)));
  EXPECT_FALSE(warning_about(Zap{wand, {5, 1}}, view_of(game)));
}

TEST(FairWarning, NoScreenShowsTheHealthOfAMirage) {
  for (const char* keys : {"", ";", "f", "["}) {
    Game game = game_from({"#######", "#@.:.Z#", "#######"});
    first_monster(game).hp = first_monster(game).max_hp = 777;
    Table sober(game, {}, {120, 40});
    EXPECT_THAT(sober.after(keys), HasSubstr("777")) << keys;
    afflict(game, game.hero, Condition::Hallucinating);
    Table dazed(game, {}, {120, 40});
    EXPECT_THAT(dazed.after(keys), Not(testing::ContainsRegex("777|kill it"))) << keys;
  }
}

TEST(FairWarning, ExploringGoesBackForWhatItLeft) {
  Game game = game_from({"########", "#@.....#", "########"});
  while (add_to_pack(game.hero, {&item_kind("ring.adornment")}) != nullptr) {
  }
  place_item(game, "potion.healing", {3, 1});
  place_item(game, "potion.fire", {6, 1});
  Table table(game);
  EXPECT_THAT(table.after("x"), HasSubstr("what you could not pick up"));
  table.after("dfdgx");
  EXPECT_EQ(count_held(table.game, "potion.healing") + count_held(table.game, "potion.fire"), 2);
}

TEST(FairWarning, APedlarIsAnnouncedListedAndCaughtUpWith) {
  Game game = game_from(
      {"##################", "#@..+..p.........#", "#...#............#", "##################"});
  first_monster(game).pack = {{&item_kind("potion.healing")}};
  Table table(game);
  EXPECT_THAT(table.after("lll"), HasSubstr("You see a pedlar to the east."));
  EXPECT_THAT(table.after("X"), HasSubstr("pedlar"));
  EXPECT_THAT(table.after("a"), HasSubstr("opens his coat"));
}

TEST(FairWarning, TravelToSealedGoldEndsAtTheNearestWall) {
  Table table({"###########", "#@.....##$#", "###########"});
  table.game.memory.items = table.game.level.items.all();
  table.begin();
  EXPECT_THAT(table.after("Xa"), HasSubstr("Phase to the east"));
  EXPECT_EQ(table.game.hero.pos, (Pos{6, 1}));
}

TEST(FairWarning, StairsThatAreNotFoundAreNotSaidToBeMissing) {
  EXPECT_THAT(Table({"#######", "#@.+.>#", "#######"}).after(">"),
              HasSubstr("not found any stairs down"));
}

TEST(FairWarning, ASignOnTheExitIsShownBeforeTheEnding) {
  Game game = game_from({"####", "#@>#", "####"});
  game.goal = Goal::Exit;
  game.deepest = 1;
  game.level.signs.push_back({{2, 1}, "Well done."});
  Table table(game);
  EXPECT_THAT(table.after("l"), HasSubstr("Well done."));
  EXPECT_THAT(table.after("\r"), HasSubstr("reached the exit"));
}

}  // namespace
}  // namespace rl::ui::at_table
