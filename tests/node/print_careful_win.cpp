// For victory.test.js: prints the seed of a game that the careful bot wins, then its commands.
#include <cstdio>

#include "support/careful_win.hpp"

int main() {
  const rl::CarefulWin win = rl::find_careful_win();
  std::puts(win.seed.c_str());
  for (const std::string& command : win.commands) std::puts(command.c_str());
  return win.commands.empty() ? 1 : 0;
}
