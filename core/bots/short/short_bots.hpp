#pragma once

#include <memory>

#include "bots/bot.hpp"

// Each bot is private to its file.
namespace rl {

std::unique_ptr<Bot> hoard_bot(Temper temper, Skills skills);
std::unique_ptr<Bot> maze_bot(Temper temper);
std::unique_ptr<Bot> arena_bot(Temper temper);
std::unique_ptr<Bot> tutorial_bot(Temper temper, Skills skills);

}  // namespace rl
