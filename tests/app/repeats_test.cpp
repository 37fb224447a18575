#include <gmock/gmock.h>

#include "app/app.hpp"
#include "base/text.hpp"

// Double taps, double clicks, and keys held or doubled, against those who are only quick.
namespace rl::repeats {
namespace {

using testing::HasSubstr;

constexpr std::string_view kRoom = "#########\n#@......#\n#......>#\n#########\n";
constexpr std::string_view kShop = "#####\n#@p>#\n#####\n";
constexpr Millis kPause = 2000;

// With a clock that only the test moves.
class Typist {
 public:
  explicit Typist(std::string_view level, Press press = Press::Unknown, bool touch = false)
      : app(std::move(*App::start(options_for(level, touch), {80, 24}))), press_(press) {}

  void wait(Millis time) {
    const Millis end = now_ + time;
    while (app.next_tick() && *app.next_tick() <= end)
      app.tick(now_ = std::max(now_, *app.next_tick()));
    now_ = end;
  }

  void send(std::string_view bytes, Millis gap = kPause) {
    wait(gap);
    app.input(bytes, now_, press_);
  }

  void type(std::string_view keys, Millis gap = kPause) {
    for (const char key : keys) send({&key, 1}, gap);
  }

  // Goes on from a press that has been made.
  void hold(std::string_view key, Millis pause, Millis pace) {
    for (int repeat = 0; repeat < 40; ++repeat) {
      wait(repeat == 0 ? pause : pace);
      app.input(key, now_, press_ == Press::Fresh ? Press::Held : press_);
    }
  }

  void tap(std::string_view label, Millis gap = kPause) {
    wait(gap);
    app.controls().press_button(label, now_);
  }

  std::string settled() {
    wait(kPause);
    std::string text;
    for (const std::string& row : app.screen()) text += row + '\n';
    return text + app.script().view();
  }

  App app;

 private:
  static AppOptions options_for(std::string_view level, bool touch) {
    if (level.empty()) return {};
    return {.game = {.seed = "1", .level = std::string(level)}, .touch = touch};
  }

  Press press_;
  Millis now_ = 0;
};

// The last of `keys` brings on a screen that the same key would answer.
struct Opening {
  std::string_view level;
  std::string keys;
  bool may_be_doubled = false;
};

std::vector<Opening> openings() {
  const std::string to_quit = "\r" + std::string(9, 'k') + '\r';
  return {{kRoom, "\r"},     {kRoom, to_quit},   {kRoom, "Q\r"},     {kRoom, "i\r"},
          {kRoom, "d\r\r"},  {kRoom, "?", true}, {kRoom, ";", true}, {kRoom, "O\r", true},
          {"", "l\r", true}, {kShop, "lj\r"}};
}

std::string after_once(const Opening& opening) {
  Typist typist(opening.level);
  typist.type(opening.keys);
  return typist.settled();
}

TEST(Repeats, AHeldKeyAnswersNothingThatItBringsOn) {
  const struct {
    Press press;
    Millis pause;
    Millis pace;
  } keyboards[] = {{Press::Unknown, 250, 33},
                   {Press::Unknown, 500, 90},
                   {Press::Unknown, 720, 40},
                   {Press::Unknown, 33, 33},
                   {Press::Fresh, 1000, 200}};
  for (const Opening& opening : openings()) {
    const std::string once = after_once(opening);
    for (const auto& keyboard : keyboards) {
      Typist typist(opening.level, keyboard.press);
      typist.type(opening.keys);
      typist.hold(opening.keys.substr(opening.keys.size() - 1), keyboard.pause, keyboard.pace);
      EXPECT_EQ(typist.settled(), once) << opening.keys << ' ' << keyboard.pause;
    }
  }
}

TEST(Repeats, ADoubledKeyCountsOnlyWhereItCanBeMeant) {
  for (const Opening& opening : openings()) {
    const std::string once = after_once(opening);
    const std::string twice = after_once({opening.level, opening.keys + opening.keys.back()});
    for (const Press press : {Press::Unknown, Press::Fresh}) {
      for (const Millis gap : {5, 120, 350}) {
        Typist typist(opening.level, press);
        typist.type(opening.keys);
        typist.type({&opening.keys.back(), 1}, gap);
        EXPECT_EQ(typist.settled(), opening.may_be_doubled ? twice : once) << opening.keys << gap;
      }
    }
  }
}

TEST(Repeats, AScriptLosesNothing) {
  for (const Opening& opening : openings()) {
    const std::string keys = opening.keys + opening.keys.back();
    const std::string meant = after_once({opening.level, keys});
    Typist at_once(opening.level);
    at_once.send(keys);
    EXPECT_EQ(at_once.settled(), meant) << keys;
    Typist piped(opening.level, Press::Scripted);
    piped.type(keys, 1);
    EXPECT_EQ(piped.settled(), meant) << keys;
  }
}

TEST(Repeats, AQuickTypistLosesNothing) {
  for (const std::string keys : {"ddl", "iddl", "fjfflffjf", "Q\r", "O\r\r", "ll..jj"}) {
    const std::string meant = after_once({kRoom, keys});
    ASSERT_NE(meant, after_once({kRoom, ""}));
    for (const Press press : {Press::Unknown, Press::Fresh}) {
      for (const Millis gap : {60, 150, 300}) {
        Typist typist(kRoom, press);
        typist.type(keys, gap);
        EXPECT_EQ(typist.settled(), meant) << keys << ' ' << gap;
      }
    }
  }
}

TEST(Repeats, ADoubleClickAnywhereDoesNotReachTheNextScreen) {
  for (const std::string keys : {"\r", "i", "Q", "O"}) {
    for (int row = 2; row <= 24; row += 2) {
      const std::string click = fmt::format("\x1b[<0;34;{}M", row);
      Typist once(kRoom);
      Typist twice(kRoom);
      once.send(keys);
      twice.send(keys);
      once.send(click);
      twice.send(click);
      twice.send(fmt::format("\x1b[<35;35;{0}M\x1b[<0;35;{0}M", row), 150);
      once.send(fmt::format("\x1b[<35;35;{}M", row), 150);
      once.wait(kPause);
      twice.wait(kPause);
      ASSERT_EQ(twice.app.script().view(), once.app.script().view()) << keys << row;
    }
  }
}

TEST(Repeats, ADoubleTapDoesNotPressTheButtonThatTakesThePlace) {
  Typist typist(kRoom);
  typist.tap("Menu");
  typist.tap("Choose", 150);
  EXPECT_THAT(typist.settled(), HasSubstr("> Wait a turn"));
  for (int row = 0; row < 9; ++row) typist.tap("Go north", 100);
  typist.tap("Choose", 100);
  typist.tap("Quit", 150);
  EXPECT_THAT(typist.settled(), HasSubstr("Really quit?"));
  typist.tap("Quit");
  typist.tap("Play again", 600);
  EXPECT_THAT(typist.settled(), HasSubstr("FAREWELL"));
}

TEST(Repeats, ATapMeantForThePadDoesNotLeaveTheEnding) {
  Typist typist("@.>");
  typist.tap("Go east");
  typist.tap("Go east", 200);
  typist.tap("Play again", 200);
  EXPECT_THAT(typist.settled(), HasSubstr("play again"));
}

// Wherever the thumb is, it taps the button that has come under it.
void drum(Typist& typist, std::size_t place, Millis beat) {
  for (int tap = 0; tap < 12; ++tap) typist.tap(typist.app.controls().buttons()[place].label, beat);
}

TEST(Repeats, ARhythmOfTapsConfirmsNoDanger) {
  for (const Millis beat : {300, 600, 900}) {
    for (const std::size_t place : {0U, 1U}) {
      Typist typist("^: bear trap, found\n\n@..^.>", Press::Fresh, true);
      for (int step = 0; step < 3; ++step) typist.tap("Go east", beat);
      EXPECT_EQ(typist.app.controls().buttons().front().label, "Back");
      drum(typist, place, beat);
      EXPECT_THAT(typist.settled(), testing::AllOf(HasSubstr("Really?"), HasSubstr(R"("turn":2)")));
      typist.tap("Do it");
      EXPECT_THAT(typist.settled(), HasSubstr(R"("turn":3)"));
    }
  }
}

TEST(Repeats, ARhythmOfTapsDoesNotLeaveTheEndingButATapElsewhereDoes) {
  Typist typist("@..>", Press::Fresh, true);
  for (int step = 0; step < 3; ++step) typist.tap("Go east", 600);
  const std::vector<std::string> ending = typist.app.screen();
  drum(typist, 0, 600);
  EXPECT_EQ(typist.app.screen(), ending);
  typist.tap("Watch", 600);
  EXPECT_THAT(typist.settled(), HasSubstr("Watch it"));
}

TEST(Repeats, AHeldKeyHaltsAtANewEnemyButAPipeGoesOn) {
  constexpr std::string_view kAmbush = "##############\n#@...+.....Z>#\n##############\n";
  for (const Millis gap : {0, 33, 90}) {
    Typist typist(kAmbush);
    typist.type(std::string(6, 'l'), gap);
    EXPECT_THAT(typist.settled(), HasSubstr(R"("turn":4)")) << gap;
    typist.type("l");
    EXPECT_THAT(typist.settled(), HasSubstr(R"("turn":5)")) << gap;
  }
  Typist piped(kAmbush, Press::Scripted);
  piped.type(std::string(6, 'l'), 0);
  EXPECT_THAT(piped.settled(), HasSubstr(R"("turn":6)"));
}

TEST(Paste, GoesOnlyIntoATextField) {
  Typist typist(kRoom);
  const std::string before = typist.settled();
  typist.send("\x1b[200~llQ\r\x1b[201~");
  EXPECT_EQ(typist.settled(), before);
  typist.type("Ok\r");
  typist.send("\x1b[200~Zoë Cobb\n\x1b[201~");
  EXPECT_THAT(typist.settled(), HasSubstr(": Zoë Cobb"));
}

TEST(Backspace, GoesBackWhereItIsNotEditing) {
  for (const std::string keys : {"?", "\r", "i", "ia", "f", ";", "p", "g", "Q", "O", "O\r", "X"}) {
    EXPECT_EQ(after_once({kRoom, keys + '\x7f'}), after_once({kRoom, keys + '\x1b'})) << keys;
  }
  EXPECT_THAT(after_once({kRoom, "Ok\rx\x7f\x7f"}), HasSubstr("Your name"));
}

TEST(Shift, RunsWithEveryCursorKey) {
  constexpr std::string_view kSquare =
      "#######\n#.....#\n#.....#\n#..@..#\n#.....#\n#.....#\n###>###\n";
  for (const std::string key : {"1;2A", "1;2C", "1;2D", "1;2H", "1;2F", "5;2~", "6;2~"}) {
    Typist typist(kSquare);
    typist.send("\x1b[" + key);
    EXPECT_THAT(typist.settled(), HasSubstr(R"("turn":2)")) << key;
  }
}

}  // namespace
}  // namespace rl::repeats
