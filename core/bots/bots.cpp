#include "bots/bots.hpp"

#include "bots/descent/descent_bot.hpp"
#include "bots/heist/heist_bot.hpp"
#include "bots/short/short_bots.hpp"

namespace rl {

std::unique_ptr<Bot> make_bot(const ModeInfo& mode, BotStyle style, Skills skills) {
  if (mode.id == "descent") return descent_bot(style, skills);
  if (mode.id == "heist") return heist_bot(style, skills);
  if (mode.id == "hoard") return hoard_bot(style, skills);
  if (mode.id == "maze") return maze_bot(style);
  if (mode.id == "arena") return arena_bot(style);
  if (mode.id == "tutorial") return tutorial_bot(style, skills);
  return nullptr;
}

}  // namespace rl
