#include "engine/items/purse.hpp"

namespace rl {

void add_to_purse(Game& game, int amount) {
  game.hero.gold += amount;
  game.events.emplace_back(GoldEvent{GoldEvent::Kind::Found, amount});
}

void take_from_purse(Game& game, int amount, Creature& taker, GoldEvent::Kind how) {
  game.hero.gold -= amount;
  taker.gold += amount;
  game.events.emplace_back(GoldEvent{how, amount});
}

}  // namespace rl
