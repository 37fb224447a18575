#include <gmock/gmock.h>
#include <utility>

#include "content/level_file/adventure.hpp"

#include "engine/actions/stairs.hpp"
#include "engine/step.hpp"
#include "modes/classics.hpp"
#include "support/pictures.hpp"
#include "support/sweep.hpp"

namespace rl {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr int kDarkLesson = 3;
constexpr int kGoldLesson = 4;

Game lesson(int depth, std::uint64_t seed = 1) {
  Game game = new_game(tutorial_rules(), seed);
  enter_level(game, depth);
  take_events(game);
  return game;
}

char slot_of(const Game& game, std::string_view id) {
  for (const Item& item : game.hero.pack) {
    if (item.kind->id == id) return item.slot;
  }
  return ' ';
}

// Goes right, and does what the signs say.
class Pupil {
 public:
  explicit Pupil(Game& game) : game_(game) {}

  void act() {
    if (game_.question) return send(Answer{true});
    if (game_.level.terrain[game_.hero.pos] == Terrain::StairsDown) return send(Descend{});
    if (std::exchange(obeyed_, game_.memory.hint) != game_.memory.hint) {
      if (sign_says("Press [drink]")) return send(Use{slot_of(game_, "potion.healing")});
      if (sign_says("Press [wield]")) return send(Equip{slot_of(game_, "weapon.long_sword")});
      if (sign_says("Press [veil]")) return send(ToggleVeil{});
      if (sign_says("Press [phase]")) return send(Phase{Dir::East});
    }
    for (const Dir dir : kAllDirs) {
      const Monster* foe = monster_at(game_.level, game_.hero.pos + dir);
      const bool fights = foe != nullptr && foe->mood == Mood::Angered;
      if (fights && can_walk(game_.level.terrain, game_.hero.pos, dir)) return send(Move{dir});
    }
    send(Move{Dir::East});
  }

  std::string log;

 private:
  bool sign_says(std::string_view words) const { return obeyed_.find(words) != std::string::npos; }
  void send(const Command& command) { log += play(game_, command); }

  Game& game_;
  std::string obeyed_;
};

TEST(Tutorial, IsWonByFollowingTheSignsAndEveryLessonHappens) {
  for (int seed = 0; seed < seeds_to_sweep(100, 10); ++seed) {
    Game game = new_game(tutorial_rules(), seed);
    Pupil pupil(game);
    for (int i = 0; i < 300 && game.status == Status::Playing; ++i) pupil.act();
    ASSERT_EQ(game.status, Status::Won) << seed << pupil.log;
    for (const char* lesson : {"You kill the rat", "long sword", "The rat has heard something",
                               "gold pieces and makes off", "The rock grinds"}) {
      ASSERT_THAT(pupil.log, HasSubstr(lesson)) << seed;
    }
    for (const char* mishap : {"The watchdog", "The ogre hits"})
      ASSERT_THAT(pupil.log, Not(HasSubstr(mishap))) << seed;
  }
  EXPECT_EQ(tutorial_rules().info.leads_to, descent_rules().info.id);
}

TEST(Tutorial, HasNoSignThatCanBeWalkedRound) {
  for (int depth = 1; depth < tutorial_rules().deepest; ++depth) {
    const Level level = tutorial_rules().level_at(1, depth);
    ASSERT_NE(walking_distances(level, level.start)[level.exit], kUnreached);
    for (const Sign& sign : level.signs) {
      if (sign.pos == level.start) continue;
      Level barred = level;
      barred.terrain[sign.pos] = Terrain::Wall;
      EXPECT_EQ(walking_distances(barred, level.start)[level.exit], kUnreached) << sign.text;
    }
  }
}

TEST(Tutorial, TheWatchdogWakesIfTheLightIsNotVeiled) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Game game = lesson(kDarkLesson, seed);
    EXPECT_THAT(play(game, "llllllllll"), HasSubstr("watchdog"));
  }
}

TEST(Tutorial, KillsOnlyAHeroWhoKeepsRefusingTheOgre) {
  Game game = lesson(kGoldLesson);
  int offers = 0;
  for (int i = 0; i < 300 && game.status == Status::Playing; ++i) {
    offers += game.question ? 1 : 0;
    play(game, game.question ? Command{Answer{false}} : Move{Dir::East});
  }
  EXPECT_EQ(game.cause, "killed by an ogre");
  EXPECT_GT(offers, 2);
}

TEST(Tutorial, HasNoHungerAndNoWanderers) {
  Game game = lesson(1);
  EXPECT_EQ(play(game, std::string(1500, '.')), "");
  EXPECT_EQ(game.level.monsters.size(), 1U);
}

Game with_pacing_man(std::string_view picture) {
  return level_file::new_game(*level_file::read_stored(picture, tutorial_rules()), 1);
}

// The row that he is in, after each of some turns.
Rows pacing(std::string_view picture, int turns) {
  Game game = with_pacing_man(picture);
  Rows rows;
  while (turns-- > 0) {
    play(game, ".");
    rows.push_back(picture_of(game)[1]);
  }
  return rows;
}

TEST(PacingMan, IsARedPInTheFirstRoom) {
  Game game = lesson(1);
  EXPECT_EQ(first_monster(game).kind->glyph, (Glyph{'P', Hue::Red}));
}

TEST(PacingMan, WalksRightThenTurnsAndStepsBackInTheSameTurn) {
  EXPECT_EQ(pacing(".P.\n.@.", 4), (Rows{"#..P#", "#.P.#", "#P..#", "#.P.#"}));
}

TEST(PacingMan, WalksThroughNobody) {
  EXPECT_EQ(pacing(".P@.", 3), (Rows{"#P.@.#", "#.P@.#", "#P.@.#"}));
}

TEST(PacingMan, StaysIfBlockedOnBothSides) { EXPECT_EQ(pacing("P@", 2), (Rows{"#P@#", "#P@#"})); }

TEST(PacingMan, IsInTheWayAndDoesNotMoveUntilATurnIsTaken) {
  Game game = with_pacing_man("@P..");
  take_events(game);
  EXPECT_EQ(play(game, "l"), "The Pacing Man is in the way. ");
  play(game, "k");
  EXPECT_EQ(game.turn, 0);
  EXPECT_EQ(picture_of(game)[1], "#@P..#");
}

}  // namespace
}  // namespace rl
