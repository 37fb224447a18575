#pragma once

#include <memory>

#include "bots/bot.hpp"
#include "bots/heist/manner.hpp"
#include "protocol/bot_options.hpp"

namespace rl {

std::unique_ptr<Bot> heist_bot(BotStyle style, Skills skills, thief::Manner manner = {});

}  // namespace rl
