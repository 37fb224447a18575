#pragma once

#include <string>

#include "engine/step.hpp"
#include "engine/view/view_of.hpp"
#include "modes/heist/boons.hpp"
#include "support/adventures.hpp"

namespace rl {

// A dark level under Heist's rules. `more` is further lines of its header, and then its picture.
inline Game scene(const std::string& more) {
  return adventure_from(R"(mode: heist
light: dark
death: ends
*: lamp
i: cold lamp
&: curtain
=: boards
A: bell
L: door, locked by iron key
)" + more);
}

// The first monster stands at its post, facing that way, until something disturbs it.
inline Game scene_facing(Dir dir, const std::string& more) {
  Game game = scene(more);
  first_monster(game).heading = dir;
  first_monster(game).route = {first_monster(game).pos};
  return game;
}

inline HeistView heist_of(const Game& game) { return view_of(game).heist.value(); }

inline std::string trick(Game& game, Trick which, Pos offset = {}) {
  return play(game, Act{which, game.hero.pos + offset});
}

inline void set_hunting(Game& game, Monster& monster) {
  monster.mood = Mood::Angered;
  monster.noticed = Noticed::Hero;
  monster.goal = game.hero.pos;
  monster.patience = 18;
}

}  // namespace rl
