#include "engine/view/map_dump.hpp"

namespace rl {
namespace {

char plan_symbol(const Level& level, Pos cell) {
  const Terrain terrain = level.terrain[cell];
  if (cell == level.start) return '@';
  if (cell == level.exit) return '>';  // A level with no way on has its exit at the start.
  if (terrain == Terrain::Door) return '+';
  if (terrain == Terrain::SecretDoor) return 'S';
  if (kind_of(terrain).solid) return '#';
  if (!is_ground(terrain) || trap_at(level, cell) != nullptr) return 'X';
  const FloorItem* lying = item_at(level, cell);
  return lying != nullptr && lying->item.kind->category == Category::Gold ? '$' : '.';
}

}  // namespace

std::string map_dump_of(const Level& level) {
  std::string plan;
  for (const Pos cell : level.terrain.bounds()) {
    plan += plan_symbol(level, cell);
    if (cell.x == level.terrain.width() - 1) plan += '\n';
  }
  return plan;
}

}  // namespace rl
