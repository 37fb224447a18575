#include "app/demo.hpp"

#include "base/random.hpp"
#include "base/text.hpp"
#include "bots/bots.hpp"

namespace rl {

Result<Demo> Demo::start(const ModeInfo& mode, std::string_view seed,
                         const std::optional<std::string>& calling) {
  std::unique_ptr<Bot> bot = make_bot(mode, BotStyle::Careful);
  if (!bot) return failure(fmt::format("No bot plays {}.", mode.title));
  GameOptions options{.mode = ruleset_name(mode), .seed = std::string(seed)};
  if (mode.features.heist)
    options.calling =
        calling.value_or(std::string(kCallings[seed_from(seed) % std::size(kCallings)].id));
  Result<Session> session = Session::start(options);
  if (!session) return failure(session.error());
  return Demo(std::move(*session), std::move(bot));
}

}  // namespace rl
