#include <gmock/gmock.h>

#include <set>

#include "engine/view/view_of.hpp"
#include "modes/classics.hpp"
#include "modes/short_games.hpp"
#include "support/sweep.hpp"

namespace rl {
namespace {

using testing::HasSubstr;

Game arena(const Rows& rows) { return scene(arena_rules(), rows); }

void run_to(Game& game, Pos goal, bool across_first) {
  while (game.status == Status::Playing && game.hero.pos != goal) {
    const Pos gap = goal - game.hero.pos;
    const bool across = gap.y == 0 || (across_first && gap.x != 0);
    step(game, Move{*dir_toward({}, across ? Pos{gap.x, 0} : Pos{0, gap.y})});
  }
}

// Tries the swords on show in every order, by two routes each, in the real game.
bool play_to_win(Game& game) {
  if (game.status != Status::Playing) return game.status == Status::Won;
  const PlayerView view = view_of(game);
  for (const bool across_first : {false, true}) {
    for (const FloorItemView& sword : view.items) {
      if (sword.pos == view.hero.pos) continue;
      Game trial = game;
      run_to(trial, sword.pos, across_first);
      while (trial.status == Status::Playing && !trial.hero.pack.empty()) step(trial, Wait{});
      if (!play_to_win(trial)) continue;
      game = trial;
      return true;
    }
  }
  return false;
}

Status after_standing_still(Game game) {
  for (int turn = 0; turn < 20; ++turn) step(game, Wait{});
  return game.status;
}

TEST(Arena, OpensWithItsGoalOnOneWalledRoomInFullView) {
  Game game = new_game(arena_rules(), 1);
  EXPECT_THAT(std::get<Message>(take_events(game).at(0)).text, HasSubstr("kill the monster"));
  const PlayerView view = view_of(game);
  EXPECT_EQ(view.map.size(), (Size{20, 20}));
  for (const Pos cell : view.map.bounds())
    EXPECT_EQ(view.map[cell],
              inside_of(game.level).contains(cell) ? Terrain::Floor : Terrain::Wall);
  EXPECT_EQ(view.scenery.stone, Hue::Teal);
  EXPECT_EQ(view.items.at(0).glyph, (Glyph{'s', Hue::Yellow}));
  EXPECT_EQ(view.monsters.at(0).glyph, (Glyph{'M', Hue::Blue}));
}

TEST(Arena, TheMonsterStepsStraightAtTheHeroAfterEachMove) {
  Game game = arena({"#######", "#@....#", "#.....#", "#....M#", "#######"});
  play(game, "j");
  EXPECT_EQ(first_monster(game).pos, (Pos{4, 2}));
  play(game, "l");
  EXPECT_EQ(first_monster(game).pos, (Pos{3, 2}));
}

TEST(Arena, AnInvalidMoveIsExplainedAndCostsNothing) {
  Game game = arena({"######", "#@...#", "#...M#", "######"});
  EXPECT_THAT(play(game, "n"), HasSubstr("only move north, south, east or west"));
  EXPECT_THAT(play(game, "h"), HasSubstr("in the way"));
  EXPECT_EQ(game.turn, 0);
}

TEST(Arena, OnlyAnUnarmedHeroTakesASword) {
  Game game = arena({"##########", "#@ss....M#", "##########"});
  play(game, "ll");
  EXPECT_EQ(game.hero.pack.size(), 1U);
  EXPECT_EQ(game.level.items.all().at(0).pos, (Pos{3, 1}));
}

TEST(Arena, TheSwordDecidesAMeetingWhoeverMovesIntoIt) {
  for (const char* keys : {"l.", "ll"}) {
    Game armed = arena({"######", "#@s.M#", "######"});
    EXPECT_THAT(play(armed, keys), HasSubstr("You win"));
    Game unarmed = arena({"######", "#@..M#", "######"});
    EXPECT_THAT(play(unarmed, keys), HasSubstr("catches you unarmed"));
    EXPECT_EQ(unarmed.status, Status::Died);
  }
}

TEST(Arena, EveryMonsterMustDie) {
  Game game = arena({"#########", "#@s.M..M#", "#########"});
  play(game, "l.");
  EXPECT_EQ(game.status, Status::Playing);
  play(game, "...");
  EXPECT_EQ(game.status, Status::Won);
}

TEST(Arena, InLaterRoundsAKillBreaksTheSword) {
  Game game = arena({"#########", "#@s.M..M#", "#########"});
  game.depth = game.deepest = 2;
  game.title.clear();  // A level file has no rounds.
  EXPECT_THAT(play(game, "l."), HasSubstr("Your sword breaks"));
  EXPECT_EQ(after_standing_still(game), Status::Died);
}

class Arenas : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(AThousandSeeds, Arenas, testing::Range(0, 1000, 250));

TEST_P(Arenas, CanBeWonButNotByStandingStill) {
  for (int seed = GetParam(); seed < GetParam() + seeds_to_sweep(250, 8); ++seed) {
    SCOPED_TRACE(seed);
    Game game = new_game(arena_rules(), seed);
    std::multiset<char> shown;
    for (const std::string& row : picture_of(game)) shown.insert(row.begin(), row.end());
    ASSERT_EQ(shown.count('@'), 1U);
    ASSERT_EQ(shown.count('s'), 5U);
    ASSERT_EQ(shown.count('M'), 1U);
    ASSERT_EQ(after_standing_still(game), Status::Died);
    ASSERT_TRUE(play_to_win(game));
  }
}

TEST_P(Arenas, GoOnToRoundsWithMoreMonstersThatCanBeWonToo) {
  for (int seed = GetParam(); seed < GetParam() + seeds_to_sweep(8, 1); ++seed) {
    Game game = new_game(arena_rules(), seed);
    for (int round = 1; round <= game.deepest; ++round) {
      SCOPED_TRACE(testing::Message() << "seed " << seed << ", round " << round);
      ASSERT_EQ(std::ssize(game.level.monsters), round);
      ASSERT_EQ(after_standing_still(game), Status::Died);
      ASSERT_TRUE(play_to_win(game));
      EXPECT_EQ(view_of(game).ending->can_play_on, round < game.deepest);
      step(game, PlayOn{});
    }
  }
}

}  // namespace
}  // namespace rl
