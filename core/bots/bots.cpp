#include "bots/bots.hpp"

#include "bots/descent/descent_bot.hpp"
#include "bots/short/short_bots.hpp"

namespace rl {

std::unique_ptr<Bot> make_bot(const ModeInfo& mode, Temper temper, Skills skills) {
  if (mode.id == "descent") return descent_bot(temper, skills);
  if (mode.id == "hoard") return hoard_bot(temper, skills);
  if (mode.id == "maze") return maze_bot(temper);
  if (mode.id == "arena") return arena_bot(temper);
  if (mode.id == "tutorial") return tutorial_bot(temper, skills);
  return nullptr;
}

}  // namespace rl
