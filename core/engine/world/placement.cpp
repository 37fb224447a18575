#include "engine/world/placement.hpp"

namespace rl {
namespace {

bool is_free(const Game& game, Pos cell) {
  const Level& level = game.level;
  return is_ground(level.terrain[cell]) && !cloud_at(level, cell) &&
         trap_at(level, cell) == nullptr && !is_occupied(game, cell);
}

// The cells that is_free() might refuse for what is on them, which spares asking it about the rest.
Grid<bool> cluttered_cells(const Game& game) {
  const Level& level = game.level;
  Grid<bool> cluttered(level.terrain.size());
  cluttered[game.hero.pos] = true;
  for (const Monster& monster : level.monsters) cluttered[monster.pos] = true;
  for (const Puff& puff : level.air) cluttered[puff.pos] = true;
  for (const Trap& trap : level.traps) cluttered[trap.pos] = true;
  return cluttered;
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
  if (is_free(game, centre)) return centre;
  const Distances steps = walking_distances(game.level, centre);
  std::optional<Pos> nearest;
  for (const Pos cell : steps.bounds()) {
    if (steps[cell] < (nearest ? steps[*nearest] : kUnreached) && is_free(game, cell))
      nearest = cell;
  }
  return nearest;
}

std::optional<Pos> free_cell_away_from(Game& game, Pos centre, int least) {
  const Level& level = game.level;
  const Distances& steps = game.pathfinder.distances(level.terrain, kWalking, level.start);
  const Grid<bool> cluttered = cluttered_cells(game);
  std::vector<Pos> far;
  std::vector<Pos> near;
  for (const Pos cell : steps.bounds()) {
    if (steps[cell] == kUnreached || !is_ground(level.terrain[cell])) continue;
    if (cluttered[cell] && !is_free(game, cell)) continue;
    (distance(cell, centre) >= least ? far : near).push_back(cell);
  }
  if (far.empty() && near.empty()) return std::nullopt;
  return game.rng.pick(far.empty() ? near : far);
}

}  // namespace rl
