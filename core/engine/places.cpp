#include "engine/places.hpp"

namespace rl {
namespace {

bool is_free(const Game& game, Pos cell) {
  const Level& level = game.level;
  return is_ground(level.terrain[cell]) && !cloud_at(level, cell) && !is_occupied(game, cell) &&
         trap_at(level, cell) == nullptr;
}

}  // namespace

bool is_occupied(const Game& game, Pos cell) {
  return game.hero.pos == cell || monster_at(game.level, cell) != nullptr;
}

Creature* creature_at(Game& game, Pos cell) {
  if (game.hero.pos == cell) return &game.hero;
  return monster_at(game.level, cell);
}

std::optional<Pos> free_cell_near(const Game& game, Pos centre) {
  const Distances steps = walking_distances(game.level, centre);
  std::optional<Pos> nearest;
  for (const Pos cell : steps.bounds()) {
    if (steps[cell] < (nearest ? steps[*nearest] : kUnreached) && is_free(game, cell))
      nearest = cell;
  }
  return nearest;
}

std::optional<Pos> free_cell_away_from(Game& game, Pos centre, int least) {
  const Distances steps = walking_distances(game.level, game.level.start);
  std::vector<Pos> far;
  std::vector<Pos> near;
  for (const Pos cell : steps.bounds()) {
    if (steps[cell] == kUnreached || !is_free(game, cell)) continue;
    (distance(cell, centre) >= least ? far : near).push_back(cell);
  }
  if (far.empty() && near.empty()) return std::nullopt;
  return game.rng.pick(far.empty() ? near : far);
}

}  // namespace rl
