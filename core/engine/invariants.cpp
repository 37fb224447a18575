#include "engine/invariants.hpp"

#include "base/text.hpp"

namespace rl {
namespace {

using Fault = std::optional<Error>;

Rect inside_of(const Level& level) { return level.terrain.bounds().grown(-1); }

Fault check_maps(const Game& game) {
  const Level& level = game.level;
  const Size size = level.terrain.size();
  if (level.lamplit.size() != size || game.memory.map.size() != size) {
    return Error{"the level's maps differ in size"};
  }
  for (const Pos cell : level.terrain.bounds()) {
    if (!inside_of(level).contains(cell) && level.terrain[cell] != Terrain::Wall) {
      return Error{"the outer wall has a gap"};
    }
  }
  return std::nullopt;
}

Fault check_creature(const Game& game, const Creature& creature, Grid<bool>& taken) {
  const auto fault = [&](std::string_view problem) {
    return Error{
        formatted("the {} {}", creature.is_hero() ? "hero" : creature.kind->name, problem)};
  };
  if (!inside_of(game.level).contains(creature.pos)) return fault("is off the map");
  if (kind_of(game.level.terrain[creature.pos]).solid) return fault("is inside a wall");
  if (taken[creature.pos]) return fault("shares a cell");
  taken[creature.pos] = true;

  const bool should_be_dead = creature.is_hero() && game.status == Status::Died;
  const bool hp_fits = should_be_dead ? creature.hp == 0 : creature.is_alive();
  if (!hp_fits || creature.hp > creature.max_hp) return fault("has impossible HP");
  if (creature.gold < 0) return fault("has less than no gold");
  return std::nullopt;
}

Fault check_items(const Level& level, const std::vector<FloorItem>& items) {
  for (const FloorItem& lying : items) {
    if (!inside_of(level).contains(lying.pos)) return Error{"an item is off the map"};
    if (lying.item.count < 1) return Error{"a pile of items is empty"};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Error> broken_invariant(const Game& game) {
  if (Fault fault = check_maps(game)) return fault;
  Grid<bool> taken(game.level.terrain.size());
  if (Fault fault = check_creature(game, game.hero, taken)) return fault;
  for (const Monster& monster : game.level.monsters) {
    if (Fault fault = check_creature(game, monster, taken)) return fault;
  }
  if (Fault fault = check_items(game.level, game.level.items)) return fault;
  return check_items(game.level, game.memory.items);
}

}  // namespace rl
