#include "app/sim.hpp"

#include "app/bot_game.hpp"
#include "bots/bots.hpp"

namespace rl {

bool has_bot(const ModeInfo& mode, BotStyle style) { return make_bot(mode, style) != nullptr; }

BotOutcome simulate_game(const ModeInfo& mode, std::uint64_t seed, BotStyle style, Skills skills,
                         const HeistTerms& terms) {
  return play_seed(mode, seed, *make_bot(mode, style, skills), terms);
}

}  // namespace rl
