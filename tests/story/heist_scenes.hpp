#pragma once

#include <string>

#include <algorithm>
#include "engine/state/counters.hpp"
#include "engine/state/ruleset.hpp"
#include "engine/step.hpp"
#include "engine/view/view_of.hpp"
#include "modes/heist/boons.hpp"
#include "modes/heist/heist.hpp"
#include "modes/heist/route.hpp"
#include "support/adventures.hpp"

namespace rl {

// A dark level under Heist's rules, for a cutpurse with 10 HP. `more` is further lines of its
// header, and then its picture.
inline Game scene(const std::string& more) {
  Game game = adventure_from(R"(mode: heist
light: dark
death: ends
*: lamp
i: cold lamp
&: curtain
=: boards
A: bell
L: door, locked by iron key
)" + more);
  game.hero.hp = game.hero.max_hp = 10;
  return game;
}

inline Game scene_on(HeistTerms terms, const std::string& more) {
  Game game = scene(more);
  game.terms = std::move(terms);
  game.hero.pack.clear();
  game.rules->outfit_hero(game);
  game.rules->on_arrival(game);
  return game;
}

// As if it were a floor of that house.
inline Game scene_in(GuildHouse house, const std::string& more) {
  Game game = scene(more);
  game.title.clear();
  while (heist::house_of(game) != house) set_counter(game, "first house", 1 + ++game.seed % 2);
  return game;
}

// With the first house chosen.
inline Game heist_begun(HeistTerms terms = {}, std::uint64_t seed = 1) {
  Game game = new_game(heist::heist_rules(), seed, false, std::move(terms));
  step(game, Answer{false});
  return game;
}

inline std::string leave_floor(Game& game) {
  game.hero.pos = game.level.exit;
  return play(game, Descend{});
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

// The tool is the first thing in the pack that has this id.
inline char slot_of(const Game& game, std::string_view id) {
  return std::ranges::find(game.hero.pack, id, [](const Item& one) { return one.kind->id; })->slot;
}

inline std::string hurl(Game& game, std::string_view id, Pos offset) {
  return play(game, Throw{slot_of(game, id), game.hero.pos + offset});
}

inline bool is_watched(const Game& game, Pos offset = {}) {
  return std::ranges::count(heist_of(game).watched, game.hero.pos + offset) > 0;
}

inline int noise_toward(const Game& game, Dir dir) {
  return heist_of(game).steps[index_of(dir)].noise;
}

inline Terrain terrain_toward(const Game& game, Pos offset) {
  return game.level.terrain[game.hero.pos + offset];
}

inline std::string wait_for(Game& game, int turns) { return act(game, std::string(turns, '.')); }

inline void set_hunting(Game& game, Monster& monster) {
  monster.mood = Mood::Angered;
  monster.noticed = Noticed::Hero;
  monster.goal = game.hero.pos;
  monster.patience = 18;
}

}  // namespace rl
