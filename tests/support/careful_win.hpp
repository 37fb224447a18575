#pragma once

#include <string>
#include <vector>

namespace rl {

struct CarefulWin {
  std::string seed;
  std::vector<std::string> commands;  // As headless play takes them.
};

// A game of Descent that the careful bot wins. It is played afresh, so tuning cannot outdate it.
// There are no commands if the bot loses every game that it tries.
CarefulWin find_careful_win();

}  // namespace rl
