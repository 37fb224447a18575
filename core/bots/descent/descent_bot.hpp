#pragma once

#include <memory>

#include "bots/bot.hpp"

namespace rl {

std::unique_ptr<Bot> descent_bot(BotStyle style, Skills skills);

}  // namespace rl
