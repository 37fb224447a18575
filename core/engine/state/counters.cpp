#include "engine/state/counters.hpp"

#include <algorithm>

namespace rl {

int counter(const Game& game, std::string_view id) {
  const Counter* found = row_with_id(game.counters, id);
  return found != nullptr ? found->value : 0;
}

// They are kept in order of id, so that equal games have equal hashes.
void set_counter(Game& game, std::string_view id, int value) {
  std::vector<Counter>& counters = game.counters;
  std::erase_if(counters, [&](const Counter& one) { return one.id == id; });
  if (value == 0) return;
  const auto next = std::ranges::find_if(counters, [&](const Counter& one) { return one.id > id; });
  counters.insert(next, {std::string(id), value});
}

}  // namespace rl
