#include "modes/heist/tallies.hpp"

#include <algorithm>

namespace rl::heist {
namespace {

constexpr int kGreatestTally = 100'000'000;  // That a save may hold.

}  // namespace

void forget_floor(Game& game) {
  std::erase_if(game.counters, [](const Counter& one) { return one.id.starts_with("floor "); });
}

void forget_house(Game& game) {
  std::erase_if(game.counters, [](const Counter& one) { return one.id.starts_with("house "); });
}

void add_to(Game& game, std::string_view tally, int amount) {
  set_counter(
      game, tally,
      std::clamp(counter(game, tally) + std::min(amount, kGreatestTally), 0, kGreatestTally));
}

std::optional<Pos> cell_in(const Game& game, std::string_view tally) {
  const int index = counter(game, tally);
  const Pos cell{index % game.level.terrain.width(), index / game.level.terrain.width()};
  return inside_of(game.level).contains(cell) ? std::optional(cell) : std::nullopt;
}

void set_cell(Game& game, std::string_view tally, Pos cell) {
  set_counter(game, tally, game.level.terrain.index_of(cell));
}

}  // namespace rl::heist
