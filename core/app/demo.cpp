#include "app/demo.hpp"

#include "base/text.hpp"
#include "bots/bots.hpp"

namespace rl {

Result<Demo> Demo::start(const ModeInfo& mode, std::string_view seed) {
  std::unique_ptr<Bot> bot = make_bot(mode, BotStyle::Careful);
  if (!bot) return failure(fmt::format("No bot plays {}.", mode.title));
  Result<Session> session = Session::start(ruleset_name(mode), seed);
  if (!session) return failure(session.error());
  return Demo(std::move(*session), std::move(bot));
}

}  // namespace rl
