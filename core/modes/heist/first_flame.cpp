#include "modes/heist/first_flame.hpp"

#include <algorithm>

#include "engine/combat/conditions.hpp"
#include "engine/perception/narration.hpp"
#include "modes/heist/alarm.hpp"
#include "modes/heist/flames.hpp"
#include "modes/heist/tallies.hpp"

namespace rl::heist {

bool has_flame(const Game& game) { return std::ranges::any_of(game.hero.pack, is_first_flame); }

void tend_flame(Game& game) {
  if (!has_flame(game)) return;
  game.hero.veiled = false;
  set_counter(game, kRush, longest_rush(game));
  end_condition(game, game.hero, Condition::Disguised);
  if (counter(game, kFlameLifted) != 0) return;
  set_counter(game, kFlameLifted, 1);
  say(game,
      "The First Flame leaps in your hands, and no veil will hold it. The Gloam flee, and the "
      "Watch will see you from every side. Get to the stairs!",
      Tone::Grave);
  rouse_at_once(game);
}

}  // namespace rl::heist
