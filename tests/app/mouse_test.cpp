#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "app/app.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "support/vt.hpp"

namespace rl {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::string_view kHall =
    "############\n"
    "#@.........#\n"
    "#..........#\n"
    "#.........>#\n"
    "############\n";

// A game in a terminal that has a mouse.
class Desk {
 public:
  enum Button { kLeft = 0, kRight = 2, kNone = 35, kWheelUp = 64, kWheelDown = 65 };

  explicit Desk(const AppOptions& options, Size window = {80, 24})
      : app(std::move(*App::start(options, window))), terminal(window) {
    type("");
  }

  // Returns what the game wrote.
  std::string type(std::string_view bytes) {
    app.input(bytes, now_);
    std::string output = app.take_output();
    terminal.feed(output);
    return output;
  }

  std::string point(Button button, Pos at) {
    if (button <= kRight) now_ += 1000;  // No two make a double click.
    const std::string report = fmt::format("\033[<{};{};{}", int{button}, at.x + 1, at.y + 1);
    return type(report + "M" + (button <= kRight ? report + "m" : ""));
  }

  void click(std::string_view words) { point(kLeft, place_of(words)); }

  void settle() {
    for (int ticks = 0; ticks < 200 && app.next_tick(); ++ticks) app.tick(now_ += 100);
    type("");
  }

  Pos place_of(std::string_view words) const {
    const std::u32string wanted = decode_utf8(words);
    for (int y = 0; y < terminal.cells().height(); ++y) {
      std::u32string row;
      for (int x = 0; x < terminal.cells().width(); ++x) row += terminal.cells()[{x, y}].character;
      const std::size_t x = row.find(wanted);
      if (x != std::u32string::npos) return {static_cast<int>(x), y};
    }
    ADD_FAILURE() << "no \"" << words << "\" in\n" << terminal.text();
    return {};
  }

  // For a small level, whose cells are two columns wide.
  Pos from_hero(Pos offset) const { return place_of("@") + Pos{2 * offset.x, offset.y}; }

  int number(const char* path) const {
    return nlohmann::json::parse(app.script().view())[nlohmann::json::json_pointer(path)];
  }
  Pos hero() const { return {number("/hero/x"), number("/hero/y")}; }
  std::string text() const { return terminal.text(); }

  std::string text_meant() {
    std::string text;
    for (const std::string& row : app.screen()) text += row + '\n';
    return text;
  }

  App app;
  Vt terminal;

 private:
  std::int64_t now_ = 0;
};

AppOptions in_level(std::string_view level) {
  return {.game = {.seed = "1", .level = std::string(level)}};
}

TEST(Mouse, HoverSelectsAMenuRowAndAClickChoosesIt) {
  Desk desk({});
  desk.point(Desk::kNone, desk.place_of("Classics"));
  EXPECT_THAT(desk.text(), HasSubstr("> Classics"));
  desk.click("Classics");
  desk.click("Hoard");
  EXPECT_EQ(desk.number("/depth"), 1);
}

TEST(Mouse, GoesBackByThePromptOrByAClickOutsideButNotInside) {
  Desk desk({});
  desk.click("More");
  desk.point(Desk::kLeft, desk.place_of("╭"));
  desk.click("Esc back");
  EXPECT_THAT(desk.text(), Not(HasSubstr("Esc back")));
  desk.click("More");
  desk.point(Desk::kLeft, {0, 0});
  EXPECT_THAT(desk.text(), Not(HasSubstr("Esc back")));
}

TEST(Mouse, ReachesTheCommandsAtEverySize) {
  for (const Size window : {Size{36, 18}, Size{80, 24}, Size{120, 40}}) {
    Desk desk({.game = {.seed = "1"}}, window);
    desk.point(Desk::kNone, {0, 0});
    desk.click(desk.terminal.shows("Enter commands") ? "Enter commands" : "Menu");
    desk.click("Wait a turn");
    EXPECT_EQ(desk.number("/turn"), 1);
  }
}

TEST(Mouse, TheWheelScrollsAListAndStopsAtItsEnds) {
  Desk desk({.game = {.seed = "1"}}, {36, 18});
  EXPECT_EQ(desk.point(Desk::kWheelDown, {9, 9}).find('@'), std::string::npos);
  EXPECT_EQ(desk.number("/turn"), 0);
  desk.type("\r");
  EXPECT_EQ(desk.point(Desk::kWheelUp, {9, 9}), "");
  desk.point(Desk::kWheelDown, {9, 9});
  EXPECT_THAT(desk.text(), Not(HasSubstr("Wait a turn")));
  desk.point(Desk::kWheelUp, {9, 9});
  EXPECT_THAT(desk.text(), HasSubstr("Wait a turn"));
  for (int notch = 0; notch < 60; ++notch) desk.point(Desk::kWheelDown, {9, 9});
  EXPECT_EQ(desk.point(Desk::kWheelDown, {9, 9}), "");
}

TEST(Mouse, HoverShowsTheWayAndWritesOnlyWhatChanges) {
  Desk desk(in_level(kHall));
  const Pos goal = desk.from_hero({3, 0});
  desk.point(Desk::kNone, goal);
  EXPECT_THAT(desk.text(), HasSubstr("@ * *"));
  EXPECT_EQ(desk.point(Desk::kNone, goal + Dir::East), "");
  desk.point(Desk::kNone, {0, 0});
  EXPECT_THAT(desk.text(), Not(HasSubstr("@ *")));
  EXPECT_EQ(desk.point(Desk::kNone, {1, 0}), "");
  EXPECT_EQ(desk.number("/turn"), 0);
}

TEST(Mouse, AClickStepsOrWaits) {
  Desk desk(in_level(kHall));
  desk.point(Desk::kLeft, desk.from_hero({1, 1}) + Dir::East);
  EXPECT_EQ(desk.hero(), (Pos{2, 2}));
  desk.click("@");
  EXPECT_EQ(desk.hero(), (Pos{2, 2}));
  EXPECT_EQ(desk.number("/turn"), 2);
}

TEST(Mouse, AFarClickTravelsAndOnlyAnotherClickStopsIt) {
  Desk desk(in_level(kHall));
  desk.point(Desk::kLeft, desk.from_hero({3, 0}));
  desk.point(Desk::kNone, {30, 10});
  desk.point(Desk::kWheelUp, {30, 10});
  desk.settle();
  EXPECT_EQ(desk.hero(), (Pos{4, 1}));

  desk.point(Desk::kLeft, desk.from_hero({-3, 0}));
  desk.point(Desk::kLeft, {0, 0});
  desk.settle();
  EXPECT_GT(desk.hero().x, 1);
}

TEST(Mouse, DescribesWhatIsHoveredOrRightClicked) {
  for (const Desk::Button button : {Desk::kNone, Desk::kRight}) {
    Desk desk(in_level("######\n#@.O>#\n######\n"));
    desk.point(button, desk.from_hero({2, 0}));
    EXPECT_THAT(desk.text(), HasSubstr("%"));  // The odds.
    EXPECT_EQ(desk.number("/turn"), 0);
  }
}

TEST(Mouse, AimsWithOneClickAndShootsWithASecond) {
  Desk desk(in_level(kHall));
  const Pos target = desk.from_hero({3, 1});
  desk.type("t");
  desk.click("arrow");
  desk.point(Desk::kLeft, target);
  EXPECT_EQ(desk.number("/turn"), 0);
  desk.point(Desk::kLeft, target);
  EXPECT_EQ(desk.number("/turn"), 1);
}

TEST(Mouse, OnlyARowAnswersAQuestion) {
  Desk desk(in_level("#####\n#@p>#\n#####\n"));
  desk.point(Desk::kLeft, desk.from_hero({1, 0}));
  ASSERT_THAT(desk.text(), HasSubstr("Enter choose"));
  EXPECT_EQ(desk.point(Desk::kLeft, desk.place_of("@")), "");
  desk.click("Esc");
  EXPECT_THAT(desk.text(), Not(HasSubstr("Enter choose")));
  EXPECT_EQ(desk.hero(), (Pos{1, 1}));
}

TEST(Mouse, PausesAndLeavesARecording) {
  const std::string cast = R"({"version":2,"width":20,"height":5}
[0,"o","one"]
[9,"o","two"]
)";
  for (const Size window : {Size{36, 6}, Size{80, 24}}) {
    Desk desk({.can_exit = false}, window);
    desk.app.data().open_file(cast);
    desk.type("");
    desk.click("one");
    EXPECT_THAT(desk.text(), HasSubstr("Paused"));
    desk.click("q leave");
    EXPECT_THAT(desk.text(), Not(HasSubstr("Paused")));
  }
}

TEST(Mouse, PicksTheWayToPhase) {
  Desk desk(in_level("#########\n#@##...>#\n#########\n"));
  desk.type("p");
  desk.point(Desk::kLeft, desk.from_hero({3, 0}));
  EXPECT_EQ(desk.hero(), (Pos{2, 1}));
}

TEST(Mouse, AClickOutsideNeverQuits) {
  Desk desk(in_level(kHall));
  desk.type("Q");
  desk.point(Desk::kLeft, {0, 0});
  EXPECT_THAT(desk.app.script().view(), HasSubstr(R"("status":"playing")"));
  desk.type("Q");
  desk.click("Enter quit");
  EXPECT_THAT(desk.app.script().view(), HasSubstr(R"("status":"quit")"));
}

TEST(Mouse, PointingAnywhereKeepsTheTerminalTrue) {
  Rng rng{7};
  for (const Size window : {Size{36, 18}, Size{110, 30}}) {
    Desk desk({.game = {.seed = "3"}, .name = "灯心草🔥の子", .can_exit = false}, window);
    for (int act = 0; act < 300; ++act) {
      const int x = rng.between(0, window.width + 1);
      const int y = rng.between(0, window.height + 1);
      constexpr Desk::Button kButtons[] = {Desk::kLeft, Desk::kRight, Desk::kNone,
                                           Desk::kWheelDown};
      desk.point(kButtons[rng.between(0, 3)], {x, y});
      if (act % 20 == 0) desk.type("\r");
      ASSERT_EQ(desk.text(), desk.text_meant());
    }
    EXPECT_THAT(desk.terminal.faults(), testing::IsEmpty());
  }
}

TEST(WideText, TakesTwoCellsAndKeepsTheBorderStraight) {
  Desk desk({});
  desk.click("More");
  desk.click("Play a seed");
  desk.click("> Descent  ");
  const int border = desk.place_of("╮").x;
  desk.type("種e\u0301🔥\u200dא");
  EXPECT_THAT(desk.text(), HasSubstr(": 種e\u0301🔥\u200dא "));
  const int row = desk.place_of("種").y;
  for (int more = 0; more < 20; ++more) {
    desk.type("子");
    ASSERT_EQ(desk.text(), desk.text_meant());
    ASSERT_EQ((desk.terminal.cells()[{border, row}].character), U'│');
    ASSERT_LT(desk.terminal.cursor()->x, border);
  }
}

TEST(WideText, HasAStandInWithoutUnicodeButIsKeptWhole) {
  Desk desk({.game = {.seed = "1"}, .name = "灯é🔥", .display = {.ascii = true}}, {120, 40});
  EXPECT_THAT(desk.text(), HasSubstr("@  ??e??"));
  desk.type(".");
  EXPECT_THAT(nlohmann::json::parse(*desk.app.data().export_data()).dump(), HasSubstr("灯é🔥"));
}

}  // namespace
}  // namespace rl
