// What a phone, or a small terminal, shows of a game and of a recording.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "app/app.hpp"
#include "app/recordings.hpp"
#include "app/session.hpp"
#include "base/text.hpp"
#include "records/storage.hpp"
#include "support/visit.hpp"

namespace rl {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

constexpr Size kPhone = {36, 22};

// An open room with the hero in the middle, and an orc at each of `orcs`.
std::string room_with(Size size, const std::vector<Pos>& orcs) {
  std::string level;
  const Rect room = {0, 0, size.width, size.height};
  for (const Pos cell : room) {
    const bool is_orc = std::ranges::count(orcs, cell) > 0;
    const char ground = room.grown(-1).contains(cell) ? '.' : '#';
    level += cell == room.centre() ? '@' : is_orc ? 'O' : ground;
    if (cell.x == room.right()) level += '\n';
  }
  return level;
}

// Steps to and fro, long enough to be wound over several checkpoints.
std::string cast_of_pacing(int turns) {
  const GameOptions game = {.mode = "descent", .seed = "1", .level = room_with({70, 9}, {})};
  Session session = std::move(*Session::start(game));
  Recorder recorder(session, game, "Wren");
  for (int turn = 0; turn < turns; ++turn) {
    session.play(Move{turn / 20 % 2 == 0 ? Dir::East : Dir::West});
    recorder.note_last_command();
  }
  return *recorder.cast();
}

TEST(SmallWindow, TheOneThatALevelWantsIsTheLeastThatShowsItWhole) {
  MemoryStorage storage;
  for (const Size size : {Size{20, 20}, Size{40, 23}, Size{50, 16}}) {
    Visit visit(storage,
                {.game = {.mode = "arena", .seed = "1", .level = room_with(size, {{1, 1}})}});
    const auto walls_shown = [&](Size window) {
      visit.app.resize(window);
      const std::string screen = visit.screen();
      return std::ranges::count(screen, '#');
    };
    const Size wanted = visit.app.controls().wanted_window();
    const int walls = 2 * (size.width + size.height) - 4;
    EXPECT_EQ(walls_shown(wanted), walls);
    EXPECT_LT(walls_shown({wanted.width, wanted.height - 1}), walls);
  }
  Visit large(storage, {.game = {.mode = "descent"}});
  EXPECT_EQ(large.app.controls().wanted_window(), (Size{36, 18}));
}

TEST(SmallWindow, EveryEnemyThatIsSeenButOffTheScreenIsMarkedAtItsEdge) {
  MemoryStorage storage;
  const std::string level = room_with({61, 31}, {{30, 1}, {31, 1}, {30, 29}, {1, 15}, {59, 15}});
  Visit visit(storage, {.game = {.mode = "arena", .seed = "1", .level = level}}, {36, 18});
  EXPECT_THAT(visit.screen(),
              AllOf(HasSubstr("O↑O↑"), HasSubstr("O↓"), ContainsRegex("\n←O.*@.*O→\n")));
  visit.app.resize({80, 50});
  EXPECT_THAT(visit.screen(), Not(ContainsRegex("O↑|O↓|←O|O→")));
}

TEST(SmallWindow, TheWayOutIsNearTheTopOfTheMenu) {
  MemoryStorage storage;
  Visit visit(storage, {.game = {.mode = "descent"}, .touch = true}, {36, 18});
  visit.app.controls().press_button("Menu", 0);
  EXPECT_THAT(visit.screen(), AllOf(HasSubstr("Save and leave"), HasSubstr("Help")));
}

TEST(SmallWindow, ThePointerPutsNoLabelOverTheMessages) {
  MemoryStorage storage;
  Visit visit(storage, {.game = {.mode = "arena", .seed = "1"}}, {36, 24});
  const std::vector<std::string> before = visit.app.screen();
  EXPECT_THAT(visit.type("\x1b[<35;1;1M"), HasSubstr("Menu"));
  EXPECT_EQ(visit.app.screen()[22], before[22]);
  EXPECT_EQ(visit.app.screen()[23], before[23]);
}

TEST(SmallWindow, ARecordingKeepsItsStatusAndLogAndEveryControlHasAButton) {
  MemoryStorage storage;
  Visit visit(storage, {.recording = cast_of_pacing(450), .touch = true}, kPhone);
  Millis now = 0;
  const auto tap = [&](std::string_view label) {
    visit.app.controls().press_button(label, now += 1000);
    return visit.screen();
  };
  const auto at_turn = [](int turn) {
    return AllOf(HasSubstr("HP 12/12"), ContainsRegex(fmt::format("T(urn)? {} ", turn)),
                 HasSubstr("@"));
  };
  EXPECT_THAT(tap("Faster"), HasSubstr("Replay ×2"));
  EXPECT_THAT(tap("Slower"), HasSubstr("Replay ×1"));
  EXPECT_THAT(tap("Pause"), HasSubstr("Paused"));
  EXPECT_THAT(tap("Start"), AllOf(at_turn(0), HasSubstr("explore as you like.")));
  EXPECT_THAT(tap("Step on"), at_turn(1));
  EXPECT_THAT(tap("End"), at_turn(450));
  EXPECT_THAT(tap("Step back"), at_turn(449));
  EXPECT_THAT(tap("Back 10 s"), at_turn(337));
  EXPECT_THAT(tap("Level back"), at_turn(0));
  EXPECT_THAT(tap("On 10 s"), at_turn(101));
  visit.app.resize({80, 25});
  EXPECT_THAT(visit.screen(), at_turn(101));
  visit.app.resize(kPhone);
  EXPECT_THAT(tap("Level on"), at_turn(450));
  EXPECT_THAT(tap("Play"), at_turn(0));
  tap("Back");
  EXPECT_TRUE(visit.app.exit_requested());
}

}  // namespace
}  // namespace rl
