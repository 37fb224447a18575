#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <unistd.h>
#include <algorithm>
#include <csignal>
#include <fstream>
#include <random>
#include <thread>

#include "app/app.hpp"
#include "base/text.hpp"
#include "platform/platform.hpp"
#include "terminal/pty.hpp"

namespace rl {
namespace {

using testing::HasSubstr;

constexpr std::string_view kEndOfPlayScreen = "commands";
constexpr std::string_view kTitleScreen = "Classics";

// What the core draws for seed 1 after `keys`, with no terminal in between.
std::string screen_after(std::string_view keys, Size window = {80, 24}) {
  auto app = App::start({.game = {.seed = "1"}}, window);
  app->input(keys, 0);
  std::string text;
  for (const std::string& row : app->screen()) text += row + '\n';
  return text;
}

// A game that has drawn its first screen.
class Playing : public testing::Test {
 protected:
  void SetUp() override { ASSERT_TRUE(pty_.wait_for(opening_)) << pty_.screen().text(); }
  void TearDown() override { EXPECT_THAT(pty_.screen().faults(), testing::IsEmpty()); }

  bool visit_help() {
    pty_.type("?");
    if (!pty_.wait_for(screen_after("?"))) return false;
    pty_.type("\033");
    return pty_.wait_for(opening_);
  }

  const std::string opening_ = screen_after("");
  Pty pty_{Pty::rushlight({"--seed", "1"})};
};

TEST(TextInTerminal, TakesSingleKeysOnAnyTerminalAndGivesItBack) {
  for (const int signal : {SIGINT, SIGTERM, SIGSEGV}) {
    Pty pty(Pty::rushlight({"--text", "--mode", "tutorial"}, {"TERM=dumb"}), {20, 5});
    const auto says = [&pty](std::string_view words) {
      return pty.wait_until([&] { return pty.output().find(words) != std::string::npos; });
    };
    ASSERT_TRUE(says("The sign says")) << pty.output();
    pty.type("l(");
    EXPECT_TRUE(says("\r\nStairs down: 21 east.\r\n")) << pty.output();
    pty.signal(signal);
    pty.wait_for_status();
    EXPECT_TRUE(pty.restored());
    EXPECT_THAT(pty.output(), testing::Not(HasSubstr("\x1b")));
  }
}

TEST(LevelInTerminal, KeepsItsTextAsTextAndCanBePlayedAgain) {
  const std::string path = fmt::format("{}level-{}.txt", testing::TempDir(), getpid());
  std::ofstream(path) << "title: \x1b]0;Owned\a\n@: sign \x1b[5m<b>Hi\n@.>";
  Pty pty(Pty::rushlight({"--level", path}));
  EXPECT_TRUE(pty.wait_for("[5m<b>Hi")) << pty.screen().text();
  unlink(path.c_str());

  pty.type("ll");
  ASSERT_TRUE(pty.wait_for("play again")) << pty.screen().text();
  pty.type("\r");
  EXPECT_TRUE(pty.wait_for("@")) << pty.screen().text();
  EXPECT_TRUE(pty.wait_for("]0;Owned. Reach the exit")) << pty.screen().text();
  EXPECT_THAT(pty.output(), testing::Not(HasSubstr("\x1b]0;Owned")));
  EXPECT_THAT(pty.screen().faults(), testing::IsEmpty());
}

TEST_F(Playing, AnswersTheMouseAndSwitchesItOffAfterwards) {
  EXPECT_TRUE(pty_.screen().has(Vt::kMouseMotion));
  EXPECT_TRUE(pty_.screen().has(Vt::kSgrMouse));
  pty_.type("Q");
  ASSERT_TRUE(pty_.wait_for("Really quit?"));
  pty_.type("\033[<35;1;1M\033[<0;1;1M\033[<0;1;1m");
  ASSERT_TRUE(pty_.wait_until([this] { return !pty_.screen().shows("Really quit?"); }));

  pty_.signal(SIGTERM);
  pty_.wait_for_status();
  EXPECT_FALSE(pty_.screen().has(Vt::kMouseMotion));
  EXPECT_FALSE(pty_.screen().has(Vt::kSgrMouse));
}

TEST_F(Playing, TakesOverTheTerminal) {
  EXPECT_TRUE(pty_.raw());
  EXPECT_TRUE(pty_.screen().has(Vt::kAlternateScreen));
  EXPECT_TRUE(pty_.screen().has(Vt::kBracketedPaste));
  EXPECT_FALSE(pty_.screen().has(Vt::kAutowrap));
}

TEST_F(Playing, ArrowsMoveTheHero) {
  ASSERT_NE(screen_after("lj"), opening_);
  pty_.type("\033[C\033OB");
  EXPECT_TRUE(pty_.wait_for(screen_after("lj")));
}

TEST_F(Playing, ALoneEscapeNeedsNoSecondKey) { EXPECT_TRUE(visit_help()); }

TEST_F(Playing, APasteDoesNothing) {
  pty_.type("\033[200~" + std::string(20'000, 'l') + "\033[201~");
  EXPECT_TRUE(visit_help());
}

TEST_F(Playing, FitsAnyWindow) {
  for (const Size size : {Size{1, 1}, Size{0, 0}, Size{65535, 65535}}) {
    const std::size_t written = pty_.output().size();
    pty_.resize(size);
    ASSERT_TRUE(pty_.wait_until([&] { return pty_.output().size() > written; })) << size.width;
  }
  for (const Size size : {Size{36, 18}, Size{120, 40}}) {
    pty_.resize(size);
    EXPECT_TRUE(pty_.wait_for(screen_after("", size))) << size.width;
  }
}

TEST_F(Playing, AnyBytesAreSafeToType) {
  std::mt19937 random(1);
  std::string bytes(3000, ' ');
  for (char& byte : bytes) byte = static_cast<char>(random());
  // Leave out the keys that send signals, lead out of the game, or run errands.
  const std::string_view skipped = "\x03\x19\x1a\x1c\r\nQSIE";
  std::erase_if(bytes, [&](char byte) { return skipped.find(byte) != skipped.npos; });

  pty_.type(bytes);
  EXPECT_TRUE(pty_.wait_for(screen_after(bytes))) << pty_.screen().text();
}

TEST_F(Playing, CtrlZRestoresTheShellAndResumingRedraws) {
  for (int round = 0; round < 2; ++round) {
    pty_.type("\x1a");
    ASSERT_EQ(pty_.wait_for_status(), "stopped");
    EXPECT_TRUE(pty_.restored());
    pty_.signal(SIGCONT);
    ASSERT_TRUE(pty_.wait_for(opening_));
    EXPECT_TRUE(pty_.raw());
  }
}

TEST_F(Playing, CanBeTerminatedWhileSuspended) {
  pty_.type("\x1a");
  ASSERT_EQ(pty_.wait_for_status(), "stopped");
  pty_.signal(SIGTERM);
  pty_.signal(SIGCONT);
  EXPECT_EQ(pty_.wait_for_status(), "exit 0");
  EXPECT_TRUE(pty_.restored());
}

TEST_F(Playing, CtrlCExits) {
  pty_.type("\x03");
  EXPECT_EQ(pty_.wait_for_status(), "exit 0");
  EXPECT_TRUE(pty_.restored());
}

TEST_F(Playing, EndsWithItsInput) {
  pty_.hang_up();
  EXPECT_EQ(pty_.wait_for_status(), "exit 0");
}

#ifdef __linux__
// The kernel's account of whether a process is asleep, and of how often it has run.
std::string activity_of(pid_t process) {
  std::ifstream status(fmt::format("/proc/{}/status", process));
  std::string activity;
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with("State") || line.find("ctxt_switches") != line.npos) activity += line;
  }
  return activity;
}

TEST_F(Playing, AnIdleGameNeitherWritesNorWakes) {
  ASSERT_TRUE(visit_help());
  const std::size_t written = pty_.output().size();
  // Only time can show that nothing happens. A busy machine may need several tries to settle.
  EXPECT_TRUE(pty_.wait_until([&] {
    const std::string before = activity_of(pty_.pid());
    std::this_thread::sleep_for(std::chrono::milliseconds(1100));
    return before.find("sleeping") != before.npos && activity_of(pty_.pid()) == before;
  }));
  EXPECT_EQ(pty_.output().size(), written);
}
#endif

TEST(Terminal, IsRestoredAfterAnySignal) {
  for (const int number : {SIGTERM, SIGHUP, SIGQUIT, SIGSEGV, SIGABRT, SIGBUS, SIGFPE}) {
    Pty pty(Pty::rushlight({}));
    ASSERT_TRUE(pty.wait_for(kTitleScreen));
    pty.signal(number);
    const bool orderly = number == SIGTERM || number == SIGHUP;
    EXPECT_EQ(pty.wait_for_status(), orderly ? "exit 0" : fmt::format("signal {}", number));
    EXPECT_TRUE(pty.restored()) << "signal " << number;
  }
}

// Through a volatile pointer, so that the compiler cannot make a loop of it.
int (*volatile descend)(int) = [](int depth) { return descend(depth + 1) + 1; };

TEST(Terminal, IsRestoredAfterAStackOverflow) {
  Pty pty([] {
    const rlimit small_stack{1 << 20, 1 << 20};
    setrlimit(RLIMIT_STACK, &small_stack);
    setenv("TERM", "xterm", 1);
    const auto terminal = native::Terminal::open();
    if (terminal) descend(0);
  });
  EXPECT_THAT(pty.wait_for_status(), testing::StartsWith("signal"));
  EXPECT_THAT(pty.output(), HasSubstr("\033[?1049h"));
  EXPECT_TRUE(pty.restored());
}

TEST(Terminal, IsRestoredAfterLeavingByTheMenu) {
  Pty pty(Pty::rushlight({}));
  ASSERT_TRUE(pty.wait_for(kTitleScreen));
  pty.type("\033[A\r");
  EXPECT_EQ(pty.wait_for_status(), "exit 0");
  EXPECT_TRUE(pty.restored());
}

TEST(Terminal, ADumbOneIsRefused) {
  Pty pty(Pty::rushlight({}, {"TERM=dumb"}));
  EXPECT_EQ(pty.wait_for_status(), "exit 1");
  EXPECT_THAT(pty.output(), testing::ContainsRegex("TERM=dumb.*headless"));
  EXPECT_EQ(pty.output().find('\033'), std::string::npos);
}

TEST(Terminal, RedirectedOutputIsRefused) {
  Pty pty([] {
    dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
    Pty::rushlight({})();
  });
  EXPECT_EQ(pty.wait_for_status(), "exit 1");
  EXPECT_THAT(pty.output(), testing::ContainsRegex("output is not a terminal.*headless"));
}

using Words = std::vector<std::string>;

// A game's first screen, in a window with room for the sidebar.
Vt first_screen(Words arguments, const Words& variables) {
  arguments.insert(arguments.end(), {"--seed", "1"});
  Pty pty(Pty::rushlight(arguments, variables), {120, 40});
  EXPECT_TRUE(pty.wait_for(kEndOfPlayScreen));
  return pty.screen();
}

TEST(Surroundings, ChooseTheColoursUnlessTheCommandLineDoes) {
  const struct {
    Words arguments;
    Words variables;
    std::string_view kind;
  } cases[] = {
      {{}, {"COLORTERM=truecolor"}, "rgb"},
      {{}, {"TERM=xterm-kitty"}, "rgb"},
      {{}, {"COLORTERM=truecolor", "STY=1.pts"}, "palette"},
      {{"--color", "auto"}, {"NO_COLOR="}, "palette"},
      {{}, {"TERM=linux"}, "ansi"},
      {{}, {"TERM=vt100"}, ""},
      {{}, {"COLORTERM=truecolor", "NO_COLOR=1"}, ""},
      {{"--color", "16"}, {"NO_COLOR=1"}, "ansi"},
      {{"--color", "none"}, {}, ""},
  };
  for (const auto& example : cases) {
    const std::string paper = first_screen(example.arguments, example.variables).cells()[{}].paper;
    EXPECT_EQ(paper.substr(0, paper.find(' ')), example.kind)
        << testing::PrintToString(example.variables);
  }
}

TEST(Surroundings, OnlyAUtf8LocaleGetsMoreThanAscii) {
  const auto is_ascii = [](const Vt& screen) {
    const std::string text = screen.text();
    return std::all_of(text.begin(), text.end(), [](unsigned char byte) { return byte < 0x80; });
  };
  EXPECT_FALSE(is_ascii(first_screen({}, {"LC_ALL=", "LC_CTYPE=C.utf8", "LANG=C"})));
  EXPECT_TRUE(is_ascii(first_screen({}, {"LC_ALL=C", "USER=Zoë"})));
  EXPECT_TRUE(is_ascii(first_screen({}, {"LANG="})));
  EXPECT_TRUE(is_ascii(first_screen({"--ascii"}, {})));
}

TEST(Surroundings, TheHeroIsNamedAfterTheUserUnlessNamedOtherwise) {
  EXPECT_THAT(first_screen({}, {"USER=Wren"}).text(), HasSubstr("Wren"));
  EXPECT_THAT(first_screen({"--name", "Odo"}, {"USER=Wren"}).text(), HasSubstr("Odo"));
}

}  // namespace
}  // namespace rl
