#pragma once

#include <memory>

#include "bots/bot.hpp"

namespace rl {

// A fresh bot for one game of a mode. Null if no bot plays that mode.
// Not inlined, as the web build splits the bots off by their names.
[[gnu::noinline]] std::unique_ptr<Bot> make_bot(const ModeInfo& mode, Temper temper,
                                                Skills skills = {});

}  // namespace rl
