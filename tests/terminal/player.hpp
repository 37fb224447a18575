#pragma once

#include <gmock/gmock.h>
#include <algorithm>
#include <csignal>
#include <fstream>

#include "records/stored_runs.hpp"
#include "storage/file_storage.hpp"
#include "terminal/pty.hpp"

// For tests of what the real program keeps on disk.
namespace rl {

using native::FileStorage;
using native::Path;

inline const std::string kCorridor = "@" + std::string(56, '.') + ">";
inline constexpr std::string_view kAtTheStart = "Reach the exit";
inline constexpr std::string_view kResumed = "where you left off";

inline void put(const Path& path, std::string_view bytes) { std::ofstream(path) << bytes; }

// A screen's words in one line, without the boxes that they are wrapped in.
inline std::string words_on(const Vt& screen) {
  std::string words;
  for (const char byte : screen.text()) {
    if (byte > ' ' && byte <= '~') {
      words += byte;
    } else if (!words.ends_with(' ')) {
      words += ' ';
    }
  }
  return words;
}

inline testing::AssertionResult says(Pty& pty, std::string_view text) {
  if (pty.wait_until([&] { return words_on(pty.screen()).find(text) != std::string::npos; }))
    return testing::AssertionSuccess();
  return testing::AssertionFailure() << "no \"" << text << "\" in\n" << pty.screen().text();
}

// A player with a data folder of their own, and one level to play.
class Player {
 public:
  explicit Player(std::string_view level = kCorridor) { put(level_path(), level); }

  Pty::Job game() const { return command({"--level", level_path(), "--seed", "1"}); }
  Pty::Job command(std::vector<std::string> arguments) const {
    return Pty::rushlight(std::move(arguments), {home_.as_home(), "USER=Wren"});
  }

  const Scratch& home() const { return home_; }
  Path level_path() const { return desk_.path() / "level.txt"; }
  Path export_path() const { return desk_.path() / "export.json"; }

  RunList run_list() const {
    FileStorage storage(home_.path());
    return run_list_in(storage);
  }

  bool has_saved_turn(int turn) const {
    const std::vector<RunSummary> runs = run_list().unfinished;
    return runs.size() == 1 && runs[0].turn == turn;
  }

  Path file_ending_in(std::string_view ending) const {
    for (const auto& file : home_.files()) {
      if (file.first.ends_with(ending)) return home_.path() / file.first;
    }
    throw std::runtime_error("no such file");
  }

  void walk_and_leave(int steps) const {
    Pty pty(game());
    ASSERT_TRUE(says(pty, kAtTheStart));
    pty.type(std::string(steps, 'l'));
    ASSERT_TRUE(pty.wait_until([&] { return has_saved_turn(steps); }));
    pty.signal(SIGTERM);
    ASSERT_EQ(pty.wait_for_status(), "exit 0");
  }

  // Its exit status, then all that it printed.
  std::string run(std::vector<std::string> arguments) const {
    Pty pty(command(std::move(arguments)));
    const std::string status = pty.wait_for_status();
    return status + ": " + pty.output();
  }

 private:
  Scratch home_;
  Scratch desk_;
};

// The rightmost, as a frame that was cut short may show two. 0 if it shows none.
inline int hero_column(const Vt& screen) {
  int column = 0;
  for (const Pos at : screen.cells().bounds()) {
    if (screen.cells()[at].character == U'@') column = std::max(column, at.x);
  }
  return column;
}

}  // namespace rl
