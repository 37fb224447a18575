#include <gmock/gmock.h>

#include "engine/state/invariants.hpp"
#include "engine/view/view_of.hpp"
#include "modes/classics.hpp"
#include "modes/short_games.hpp"
#include "support/random_player.hpp"
#include "support/sweep.hpp"

namespace rl {
namespace {

using testing::AllOf;
using testing::Ge;
using testing::HasSubstr;
using testing::Le;
using testing::Not;

Game hoard(const Rows& rows, std::uint64_t seed = 1) { return scene(hoard_rules(), rows, seed); }

Game facing_a_dragon(int dragon_hp, std::uint64_t seed = 1) {
  Game game = hoard({"########", "#.@D..$#", "########"}, seed);
  first_monster(game).hp = first_monster(game).max_hp = dragon_hp;
  return game;
}

Game asked_for_gold() {
  Game game = facing_a_dragon(60);
  game.hero.gold = 100;
  play(game, ".");
  return game;
}

TEST(Hoard, EveryRoomHasGoldAndAMonsterAndSomeNeedFloating) {
  int sealed = 0;
  for (int seed = 0; seed < seeds_to_sweep(1000); ++seed) {
    SCOPED_TRACE(seed);
    const Level level = hoard_rules().level_at(seed, 1);
    ASSERT_EQ(level.terrain.size(), (Size{40, 23}));
    ASSERT_EQ(level.terrain[level.start], Terrain::Floor);
    ASSERT_FALSE(monster_at(level, level.start) || item_at(level, level.start));
    const auto is_floor = [&](Pos cell) { return level.terrain[cell] == Terrain::Floor; };
    int rooms = 0;
    for (const Pos cell : inside_of(level))
      rooms += is_floor(cell) && !is_floor(cell + Dir::North) && !is_floor(cell + Dir::West);
    ASSERT_EQ(std::ssize(level.items), rooms);

    const Distances on_foot = walking_distances(level, level.start);
    for (const FloorItem& gold : level.items) {
      // Floating reaches any cell inside the border.
      ASSERT_TRUE(inside_of(level).contains(gold.pos) && is_floor(gold.pos));
      ASSERT_FALSE(monster_at(level, gold.pos));
      const Distances room = flood(level.terrain.size(), gold.pos,
                                   [&](Pos from, Dir dir) { return is_floor(from + dir); });
      const auto is_here = [&](const Monster& monster) { return room[monster.pos] != kUnreached; };
      ASSERT_EQ(std::count_if(level.monsters.begin(), level.monsters.end(), is_here), 1);
      sealed += on_foot[gold.pos] == kUnreached;
    }
  }
  EXPECT_GT(sealed, seeds_to_sweep(1000));
}

TEST(Hoard, PassagesRunEastOrSouthToADoorIntoARoom) {
  int doors = 0;
  for (int seed = 0; seed < 100; ++seed) {
    const Level level = hoard_rules().level_at(seed, 1);
    for (const Pos cell : inside_of(level)) {
      const Terrain east = level.terrain[cell + Dir::East];
      const Terrain south = level.terrain[cell + Dir::South];
      if (level.terrain[cell] == Terrain::Corridor) {
        EXPECT_TRUE(is_ground(east) || is_ground(south));
      } else if (level.terrain[cell] == Terrain::Door) {
        EXPECT_TRUE(east == Terrain::Floor || south == Terrain::Floor);
        ++doors;
      }
    }
  }
  EXPECT_GT(doors, 100);
}

TEST(Hoard, ShowsOnlyWhatTheHeroHasBeenNextToUntilTheEnd) {
  Game game = hoard({"#######", "#@...$#", "#######"});
  play(game, "l");
  EXPECT_EQ(picture_of(game), (Rows{"####   ", "#.@.   ", "####   "}));
  play(game, Quit{});
  EXPECT_EQ(picture_of(game), (Rows{"#######", "#.@..$#", "#######"}));
}

TEST(Hoard, TheHeaderShowsHpExperienceAndGold) {
  const std::vector<Gauge> gauges = view_of(new_game(hoard_rules(), 1)).gauges;
  EXPECT_THAT(gauges, testing::ElementsAre(testing::Field(&Gauge::label, "HP"),
                                           testing::Field(&Gauge::label, "Experience"),
                                           testing::Field(&Gauge::label, "Gold")));
  EXPECT_EQ(gauges[0].value, 50);
}

TEST(Hoard, TwentyStepsCostThreeHpAndWaitingHealsUpToTheMaximum) {
  Game game = hoard({"######", "#@..$#", "######"});
  for (int i = 0; i < 10; ++i) play(game, "lh");
  EXPECT_EQ(game.hero.hp, 47);
  play(game, ".....");
  EXPECT_EQ(game.hero.hp, 50);
}

TEST(Hoard, FloatingCostsTwoHpMoreAllowsNoRestAndStopsAtTheBorder) {
  Game game = hoard({"######", "#@##$#", "######"});
  play(game, Phase{Dir::East});
  play(game, ".");
  EXPECT_EQ(game.hero.hp, 48);
  EXPECT_THAT(play(game, Phase{Dir::North}), HasSubstr("cannot be passed"));
  game.hero.hp = 2;
  play(game, Phase{Dir::East});
  EXPECT_EQ(game.cause, "killed by exhaustion");
}

TEST(Hoard, GoldIsAnnouncedOnceAndTheLastPileWins) {
  Game game = hoard({"#######", "#@.$.$#", "#######"});
  EXPECT_THAT(play(game, "l"), HasSubstr("Gold is near"));
  EXPECT_EQ(play(game, "hl"), "");
  EXPECT_THAT(play(game, "l"), HasSubstr("1 pile to go. You smell gold to the east."));
  play(game, "ll");
  EXPECT_EQ(game.status, Status::Won);
  EXPECT_EQ(view_of(game).ending->score, 40);
}

TEST(Hoard, AMonsterIsAnnouncedOnceWithHpInProportionToTheHerosPower) {
  for (const int xp : {0, 50}) {
    Game game = hoard({"#######", "#@+.G$#", "#######"});
    game.hero.xp = xp;
    const std::string said = play(game, "ll");
    const int hp = first_monster(game).hp;
    EXPECT_EQ(hp, (50 + xp) * first_monster(game).kind->level / 20);
    EXPECT_THAT(said, HasSubstr("A grue with " + std::to_string(hp) + " HP is near"));
    EXPECT_THAT(play(game, "hhl"), Not(HasSubstr("is near")));
  }
}

TEST(Hoard, AMonsterStopsAtADoorAndHeals) {
  Game game = hoard({"#######", "#.+@D$#", "#######"});
  first_monster(game).hp = 1;
  play(game, "hh..");
  EXPECT_EQ(first_monster(game).pos, (Pos{3, 1}));
  EXPECT_EQ(first_monster(game).hp, first_monster(game).max_hp);
}

TEST(Hoard, InARoundEachDealsAQuarterToThreeQuartersAndASurvivorGetsBehind) {
  for (int seed = 0; seed < 50; ++seed) {
    Game game = facing_a_dragon(40, seed);
    EXPECT_THAT(step(game, Move{Dir::East}), testing::Contains(Event{Clash{{2, 1}, {3, 1}}}));
    EXPECT_THAT(50 - game.hero.hp, AllOf(Ge(10), Le(30)));
    EXPECT_THAT(40 - first_monster(game).hp, AllOf(Ge(12), Le(37)));
    EXPECT_EQ(first_monster(game).pos, (Pos{1, 1}));
  }
}

TEST(Hoard, ASurvivorThatCannotGetBehindMovesNearby) {
  Game game = hoard({"######", "#@D.$#", "######"});
  first_monster(game).hp = first_monster(game).max_hp = 40;
  play(game, "l");
  EXPECT_EQ(first_monster(game).pos, (Pos{3, 1}));
}

TEST(Hoard, AMonsterWithTheUpperHandLeavesForHalfTheGold) {
  Game game = asked_for_gold();
  EXPECT_THAT(play(game, "h"), HasSubstr("Answer the question first"));
  play(game, Answer{true});
  EXPECT_EQ(game.hero.gold, 50);
  EXPECT_EQ(game.hero.hp, 50);
  EXPECT_TRUE(game.level.monsters.empty());
}

TEST(Hoard, RefusingResumesTheFightAndThereIsNoSecondOffer) {
  Game game = asked_for_gold();
  EXPECT_THAT(play(game, Answer{false}), HasSubstr("You deal"));
  game.hero.hp = 1;
  play(game, ".");
  EXPECT_EQ(game.cause, "killed by a dragon");
}

TEST(Hoard, AKillGivesItsHpAsExperienceAndEachDoublingRaisesHp) {
  const auto after_killing = [](int hp) {
    Game game = facing_a_dragon(hp);
    first_monster(game).hp = 1;
    play(game, "l");
    EXPECT_EQ(game.hero.xp, hp);
    return game.hero.max_hp;
  };
  EXPECT_EQ(after_killing(9), 50);
  EXPECT_GT(after_killing(10), 50);
  EXPECT_EQ(after_killing(19), after_killing(10));
  EXPECT_GT(after_killing(20), after_killing(10));
}

TEST(ShortGames, PutUpWithAnythingFromDescent) {
  for (const Ruleset* mode : {&hoard_rules(), &maze_rules(), &arena_rules()}) {
    for (int seed = 0; seed < 60; ++seed) {
      Game game = jumble(*mode, seed);
      Rng rng{game.seed};
      for (int i = 0; i < 150 && game.status == Status::Playing; ++i) {
        step(game, random_command(view_of(game), rng));
        const std::optional<Error> fault = broken_invariant(game);
        ASSERT_FALSE(fault) << mode->info.id << " " << seed << ": " << fault->message;
      }
    }
  }
}

}  // namespace
}  // namespace rl
