#pragma once

#include <algorithm>
#include <vector>

#include "engine/state/game.hpp"

// Being seen.
//
// The Watch look when the hero has moved, before they do, and each sees only into the cells that
// were marked for it on the screen as that move began. So the marks are a promise, whatever the
// move changes, and one who was out of view sees nothing at all.
namespace rl::heist {

// As the hero would work them out: from the hero's own map, and the light that the hero can see.
std::vector<Pos> cells_marked_for(const Game& game, const Monster& watcher);

// All that it truly sees of the level.
std::vector<Pos> cells_seen_by(const Game& game, const Monster& watcher);

// It would see the cell if that were lit and nothing stood between.
bool is_within_gaze(const Game& game, const Monster& watcher, Pos cell);

// All round, whatever the light.
std::vector<Pos> cells_in_line_of(const Game& game, Pos eye, int radius);

// On its turn.
bool glimpses_hero(const Game& game, const Monster& watcher);

// Whatever the light, and whichever way it faces.
inline bool has_hero_in_line(const Game& game, const Monster& monster, int range) {
  return game.senses.in_line[monster.pos] && within_circle(monster.pos, game.hero.pos, range) &&
         !kind_of(game.level.terrain[game.hero.pos]).solid;
}

// The straight way in which it would see farthest.
Dir most_open_way(const Level& level, Pos from);
int open_cells_toward(const Level& level, Pos from, Dir dir);

// To the nearest of the eight ways.
void face(Monster& monster, Pos cell);

inline bool includes(const std::vector<Pos>& cells, Pos cell) {
  return std::ranges::count(cells, cell) > 0;
}

}  // namespace rl::heist
