#include "terminal/link.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "terminal/shell.hpp"

namespace rl::native {
namespace {

// A game at one end of a line to a terminal, on the test's own clock.
class RemoteGame {
 public:
  explicit RemoteGame(int bytes_per_milli) : bytes_per_milli_(bytes_per_milli) {
    in_flight_ = link_.question(now_);
    show();
    wait(20'000);
  }

  void wait(Millis time) {
    for (const Millis end = now_ + time; now_ < end; ++now_) {
      arrived_ += in_flight_.substr(0, bytes_per_milli_);
      in_flight_.erase(0, bytes_per_milli_);
      if (arrived_.find("\x1b[5n") == std::string::npos) continue;
      arrived_.clear();
      send("\x1b[0n");
    }
  }

  void send(std::string_view bytes) {
    app_.input(bytes, now_, link_.hear(bytes, now_));
    show();
  }

  int turn() const { return nlohmann::json::parse(app_.script().view())["turn"]; }
  int steps_unseen() const { return static_cast<int>(std::ranges::count(in_flight_, '@')); }

 private:
  void show() {
    const std::string frame = app_.take_output();
    if (!frame.empty()) in_flight_ += frame + std::string(link_.question(now_));
  }

  App app_ = std::move(*App::start(
      {.game = {.seed = "1", .level = "light: dark\n@" + std::string(120, '.') + ">"}}, {80, 24}));
  Link link_;
  int bytes_per_milli_;
  std::string in_flight_;
  std::string arrived_;
  Millis now_ = 0;
};

TEST(Link, AHeldKeyGoesNoFasterThanTheTerminalShowsIt) {
  for (const int bytes_per_milli : {1, 1000}) {
    RemoteGame game(bytes_per_milli);
    for (int repeat = 0; repeat < 100; ++repeat) {
      game.send("l");
      game.wait(33);
    }
    EXPECT_LE(game.steps_unseen(), 1);
    EXPECT_GE(game.turn(), bytes_per_milli == 1 ? 10 : 100);
  }
}

TEST(Link, KeysThatAreTappedOrSentTogetherAllCountHoweverSlowItIs) {
  RemoteGame game(1);
  for (int tap = 0; tap < 10; ++tap) {
    game.send("lll");
    game.wait(120);
  }
  EXPECT_EQ(game.turn(), 30);
}

TEST(Pipe, EveryKeyCountsEvenUnderAttack) {
  const ShellResult outcome =
      run("cd \"$RUSHLIGHT_HOME\"; printf '@Z>' > level.txt; rushlight --text --wizard --seed 1 "
          "--level level.txt",
          "!l" + std::string(99, '.') + "@?\x1b");
  EXPECT_THAT(outcome.out, testing::ContainsRegex("[Tt]urn 100"));
}

}  // namespace
}  // namespace rl::native
