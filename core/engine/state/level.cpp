#include "engine/state/level.hpp"

#include "engine/world/paths.hpp"

namespace rl {
namespace {

template <class Monsters>
auto* living_at(Monsters& monsters, Pos cell) {
  const auto found = std::find_if(monsters.begin(), monsters.end(), [&](const Monster& monster) {
    return monster.pos == cell && monster.is_alive();
  });
  return found == monsters.end() ? nullptr : &*found;
}

}  // namespace

Level solid_level(Size size) {
  return {.terrain = Grid<Terrain>(size, Terrain::Wall), .lamplit = Grid<bool>(size)};
}

Monster* monster_at(Level& level, Pos cell) { return living_at(level.monsters, cell); }
const Monster* monster_at(const Level& level, Pos cell) { return living_at(level.monsters, cell); }

const FloorItem* item_at(const Level& level, Pos cell) { return level.items.find(cell); }

const Trap* trap_at(const Level& level, Pos cell) { return level.traps.find(cell); }

std::optional<Cloud> cloud_at(const Level& level, Pos cell) {
  const Puff* puff = level.air.find(cell);
  return puff != nullptr ? std::optional(puff->cloud) : std::nullopt;
}

void clear_away_the_dead(Level& level) {
  std::erase_if(level.monsters, [](const Monster& monster) { return !monster.is_alive(); });
}

bool bounds_a_room(Terrain terrain) {
  constexpr EnumSet<Terrain> kBounds = {Terrain::Wall,       Terrain::WardedWall, Terrain::Door,
                                        Terrain::SecretDoor, Terrain::LockedDoor, Terrain::Gate,
                                        Terrain::OpenGate,   Terrain::Turnstile};
  return kBounds.contains(terrain);
}

Distances rooms_round(const Level& level, std::span<const Pos> cells) {
  return flood(level.terrain.size(), cells, [&](Pos from, Dir dir) {
    return !is_diagonal(dir) && !bounds_a_room(level.terrain[from + dir]);
  });
}

void set_lamp(Level& level, Pos cell, bool lit) {
  level.lamplit[cell] = lit;
  for (const Dir dir : kAllDirs) {
    if (bounds_a_room(level.terrain[cell + dir])) level.lamplit[cell + dir] = lit;
  }
}

Distances walking_distances(const Level& level, Pos from) {
  return distances_over(exits_over(level.terrain, kWalking), from);
}

}  // namespace rl
