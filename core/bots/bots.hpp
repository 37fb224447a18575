#pragma once

#include <memory>

#include "bots/bot.hpp"

namespace rl {

// A fresh bot for one game of a mode. Null if no bot plays that mode.
std::unique_ptr<Bot> make_bot(const ModeInfo& mode, BotStyle style, Skills skills = {});

}  // namespace rl
