#include "modes/heist/boons.hpp"

#include <string>

#include "engine/state/counters.hpp"

namespace rl::heist {
namespace {

std::string counter_for(Boon boon) { return "boon " + std::string(id_of(boon)); }

}  // namespace

int bought_after(const Game& game, Boon boon) { return counter(game, counter_for(boon)); }

void grant(Game& game, Boon boon) { set_counter(game, counter_for(boon), game.depth); }

}  // namespace rl::heist
