#include "engine/state/counters.hpp"

#include <algorithm>

namespace rl {

// They are kept in order of id, so that equal games have equal hashes.
static auto place_of(auto& counters, std::string_view id) {
  return std::ranges::lower_bound(counters, id, {},
                                  [](const Counter& one) -> std::string_view { return one.id; });
}

int counter(const Game& game, std::string_view id) {
  // Heist asks some 200 times a turn. Among a few, most ids are told apart by their lengths alone.
  constexpr std::size_t kFew = 64;
  if (game.counters.size() <= kFew) {
    for (const Counter& one : game.counters) {
      if (std::string_view(one.id) == id) return one.value;
    }
    return 0;
  }
  const auto found = place_of(game.counters, id);
  return found != game.counters.end() && found->id == id ? found->value : 0;
}

void set_counter(Game& game, std::string_view id, int value) {
  auto place = place_of(game.counters, id);
  if (place != game.counters.end() && place->id == id) place = game.counters.erase(place);
  if (value != 0) game.counters.insert(place, {std::string(id), value});
}

}  // namespace rl
