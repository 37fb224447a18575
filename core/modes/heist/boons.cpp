#include "modes/heist/boons.hpp"

#include <string>

#include <array>
#include "engine/combat/conditions.hpp"
#include "engine/state/counters.hpp"

namespace rl::heist {
namespace {

// The rules ask about boons many times a turn, so the names are made once.
std::string_view counter_for(Boon boon) {
  static const auto kNames = [] {
    std::array<std::string, std::size(kBoons)> names;
    for (const Boon each : all_of<Boon>())
      names[index_of(each)] = "boon " + std::string(id_of(each));
    return names;
  }();
  return kNames[index_of(boon)];
}

}  // namespace

int bought_after(const Game& game, Boon boon) { return counter(game, counter_for(boon)); }

void grant(Game& game, Boon boon) {
  set_counter(game, counter_for(boon), game.depth);
  if (boon == Boon::Arsonist) begin_condition(game, game.hero, Condition::Fireproof, kForGood);
}

}  // namespace rl::heist
