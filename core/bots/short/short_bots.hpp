#pragma once

#include <memory>

#include "bots/bot.hpp"

// Each bot is private to its file.
namespace rl {

std::unique_ptr<Bot> hoard_bot(BotStyle style, Skills skills);
std::unique_ptr<Bot> maze_bot(BotStyle style);
std::unique_ptr<Bot> arena_bot(BotStyle style);
std::unique_ptr<Bot> tutorial_bot(BotStyle style, Skills skills);

}  // namespace rl
