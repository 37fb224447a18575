#include <gmock/gmock.h>

#include <set>

#include "app/bot_game.hpp"
#include "bots/bots.hpp"
#include "engine/actions/stairs.hpp"
#include "engine/view/view_of.hpp"
#include "modes/classics.hpp"
#include "modes/maze_level.hpp"
#include "modes/short_games.hpp"
#include "support/sweep.hpp"

namespace rl {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::Not;

Game maze(const Rows& rows, std::uint64_t seed = 1) { return scene(maze_rules(), rows, seed); }

int ways_out_of(const Level& level, Pos cell) {
  int ways = 0;
  for (const Dir dir : kStraightDirs) ways += is_ground(level.terrain[cell + dir]);
  return ways;
}

void expect_connected_with_enemies_in_dead_ends(const Level& level) {
  const Distances steps = walking_distances(level, level.start);
  for (const Pos cell : level.terrain.bounds())
    ASSERT_EQ(steps[cell] != kUnreached, is_ground(level.terrain[cell]));
  ASSERT_NE(steps[level.exit], kUnreached);
  ASSERT_FALSE(level.monsters.empty());
  for (const Monster& enemy : level.monsters) ASSERT_EQ(ways_out_of(level, enemy.pos), 1);
}

// In a connected maze, each link beyond one fewer than the cells makes a loop.
int loops_in(const Level& level) {
  int cells = 0;
  int link_ends = 0;
  for (const Pos cell : inside_of(level)) {
    if (!is_ground(level.terrain[cell])) continue;
    ++cells;
    link_ends += ways_out_of(level, cell);
  }
  return link_ends / 2 - (cells - 1);
}

TEST(Maze, TheFirstIsAPerfectMaze) {
  for (int seed = 0; seed < seeds_to_sweep(1000) && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    const Level level = maze_rules().level_at(seed, 1);
    EXPECT_EQ(level.terrain.size(), (Size{17, 11}));
    expect_connected_with_enemies_in_dead_ends(level);
    EXPECT_EQ(loops_in(level), 0);
  }
}

TEST(Maze, LaterOnesAreConnectedLargerAndHaveRooms) {
  for (int seed = 0; seed < seeds_to_sweep(1000) && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    const int depth = 2 + seed % 10;
    const Level level = maze_rules().level_at(seed, depth);
    EXPECT_EQ(level.terrain.width(), 15 + 2 * depth);
    expect_connected_with_enemies_in_dead_ends(level);
    EXPECT_GE(loops_in(level), 4);  // As many as the smallest room has.
  }
  expect_connected_with_enemies_in_dead_ends(maze_rules().level_at(1, maze_rules().deepest));
}

TEST(Maze, EnemiesHuntOnlyWithinSixStepsOfPath) {
  Game game = maze({"######", "#@...#", "####.#", "#g...#", "######"});
  play(game, ".l");
  EXPECT_EQ(first_monster(game).pos, (Pos{1, 3}));
  EXPECT_THAT(play(game, "l"), HasSubstr("You hear something coming"));
  EXPECT_EQ(first_monster(game).pos, (Pos{2, 3}));
}

TEST(Maze, NobodyMovesOrStrikesDiagonally) {
  Game game = maze({"####", "#@.#", "#.g#", "####"});
  EXPECT_THAT(play(game, "n"), HasSubstr("only move north, south, east or west"));
  EXPECT_THAT(play(game, "."), Not(HasSubstr("The goblin")));
  EXPECT_NE(first_monster(game).pos, (Pos{2, 2}));
}

TEST(Maze, InAnExchangeEachDealsFromNothingToItsDamageLessOne) {
  Game game = maze({"####", "#@g#", "####"});
  std::set<int> dealt;
  std::set<int> taken;
  for (int i = 0; i < 100; ++i) {
    game.hero.hp = first_monster(game).hp = 20;
    const std::string said = play(game, "l");
    const int damage = 20 - first_monster(game).hp;
    EXPECT_THAT(said, HasSubstr(damage == 0 ? "You miss the goblin."
                                            : "You hit the goblin for " + std::to_string(damage)));
    dealt.insert(damage);
    taken.insert(20 - game.hero.hp);
  }
  EXPECT_THAT(dealt, ElementsAre(0, 1, 2, 3, 4));
  EXPECT_THAT(taken, ElementsAre(0, 1, 2, 3));
}

TEST(Maze, SteppingUpToAnEnemyGivesItAFreeBlowAndWaitingDoesNot) {
  Game bold = maze({"#####", "#@.g#", "#####"});
  Game patient = bold;
  EXPECT_THAT(play(bold, "l"), HasSubstr("The goblin"));
  EXPECT_EQ(play(patient, "."), "");
}

TEST(Maze, TheDeadDoNotStrikeBackAndDropGoldWeaponsOrSalves) {
  std::set<std::string_view> loot;
  for (int seed = 0; seed < 50; ++seed) {
    Game game = maze({"####", "#@g#", "####"}, seed);
    first_monster(game).hp = 1;
    std::string said;
    while (!game.level.monsters.empty()) said = play(game, "l");
    EXPECT_THAT(said, testing::EndsWith("You kill the goblin. "));
    loot.insert(game.level.items.all().at(0).item.kind->id);
  }
  EXPECT_THAT(loot, ElementsAre("gold", "maze.club", "maze.salve"));
}

TEST(Maze, ThePanelShowsTheBestWeaponFound) {
  Game game = maze({"#####", "#@..#", "#####"});
  game.level.items = {{{&kMazeItems[2]}, {2, 1}}, {{&kMazeItems[1]}, {3, 1}}};
  play(game, "ll");
  const std::vector<Gauge> gauges = view_of(game).gauges;
  EXPECT_THAT(gauges,
              ElementsAre(Field(&Gauge::label, "HP"), Field(&Gauge::text, HasSubstr("hatchet")),
                          Field(&Gauge::label, "Gold"), Field(&Gauge::label, "Depth")));
}

TEST(Maze, ASalveWaitsUntilAllOfItIsNeeded) {
  Game game = maze({"####", "#@!#", "####"});
  game.hero.hp = 29;
  EXPECT_THAT(play(game, "lh"), HasSubstr("You leave the salve"));
  game.hero.hp = 10;
  play(game, "lhl");
  EXPECT_EQ(game.hero.hp, 17);
}

TEST(Maze, FogHidesWhatHasNotBeenSeen) {
  Game game = maze({"#####", "#@..#", "###.#", "#...#", "#####"});
  EXPECT_EQ(view_of(game).map[(Pos{1, 3})], Terrain::Unknown);
  play(game, "lljjkk");
  EXPECT_EQ(view_of(game).map[(Pos{1, 3})], Terrain::Floor);
}

TEST(Maze, ClearingItOpensTheStairs) {
  Game game = new_game(maze_rules(), 1);
  play(game, ".");
  EXPECT_NE(game.level.terrain[game.level.exit], Terrain::StairsDown);
  game.level.monsters.clear();
  EXPECT_THAT(play(game, "."), HasSubstr("Stairs open"));
  EXPECT_EQ(view_of(game).map[game.level.exit], Terrain::StairsDown);
}

TEST(Maze, OnlyAWizardIsShownTheDistancesAndTheCarving) {
  EXPECT_TRUE(view_of(new_game(maze_rules(), 1)).diagrams.empty());
  Game game = new_game(maze_rules(), 1, true);
  enter_level(game, 3);
  const std::vector<Diagram> diagrams = view_of(game).diagrams;
  ASSERT_EQ(diagrams.size(), 2U);
  EXPECT_EQ(diagrams[0].marks.at(0).glyph.symbol, '1');
  EXPECT_TRUE(diagrams[1].stepwise);
  Grid<bool> carved(game.level.terrain.size());
  for (const Diagram::Mark& mark : diagrams[1].marks) carved[mark.pos] = true;
  for (const Pos cell : carved.bounds())
    EXPECT_EQ(carved[cell], is_ground(game.level.terrain[cell]));
}

TEST(Maze, EndsInDeathScoredByDepthAndGold) {
  Result<Session> session = Session::start("maze", "1");
  play_to_end(*session, *make_bot(maze_rules().info, BotStyle::Reckless));
  const Game& game = session->game();
  ASSERT_EQ(game.status, Status::Died);
  EXPECT_EQ(view_of(game).ending->score, 100 * (game.depth - 1) + game.hero.gold);
}

}  // namespace
}  // namespace rl
