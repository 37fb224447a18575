#include "engine/invariants.hpp"

#include "base/text.hpp"
#include "engine/items/pack.hpp"

namespace rl {
namespace {

using Fault = std::optional<Error>;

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
  const bool may_phase = creature.is_hero() || has(creature, Trait::Phases);
  if (kind_of(game.level.terrain[creature.pos]).solid && !may_phase)
    return fault("is inside a wall");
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

Fault check_pack(const Hero& hero) {
  std::string slots;
  std::array<int, kIdsOf<Category>.size()> in_use{};
  for (const Item& item : hero.pack) {
    const bool lettered = item.slot >= kFirstSlot && item.slot <= kLastSlot;
    if (!lettered || slots.find(item.slot) != std::string::npos)
      return Error{"an item has no letter of its own"};
    slots += item.slot;
    if (item.count < 1 || item.charges < 0) return Error{"an item in the pack is less than empty"};

    const Category category = item.kind->category;
    const int most =
        category == Category::Ring ? 2 : static_cast<int>(!kind_of(category).equip.empty());
    if (item.equipped && ++in_use[index_of(category)] > most) return Error{"too much is equipped"};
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
  if (Fault fault = check_pack(game.hero)) return fault;
  if (Fault fault = check_items(game.level, game.level.items)) return fault;
  return check_items(game.level, game.memory.items);
}

}  // namespace rl
