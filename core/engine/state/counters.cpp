#include "engine/state/counters.hpp"

#include <algorithm>

namespace rl {

// They are kept in order of id, so that equal games have equal hashes.
static auto place_of(auto& counters, std::string_view id) {
  return std::ranges::lower_bound(counters, id, {},
                                  [](const Counter& one) -> std::string_view { return one.id; });
}

int counter(const Game& game, std::string_view id) {
  const auto found = place_of(game.counters, id);
  return found != game.counters.end() && found->id == id ? found->value : 0;
}

void set_counter(Game& game, std::string_view id, int value) {
  auto place = place_of(game.counters, id);
  if (place != game.counters.end() && place->id == id) place = game.counters.erase(place);
  if (value != 0) game.counters.insert(place, {std::string(id), value});
}

}  // namespace rl
