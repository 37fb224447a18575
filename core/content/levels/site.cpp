#include "content/levels/site.hpp"

namespace rl {
namespace {

bool is_open_ground(Terrain terrain) { return is_ground(terrain) && terrain != Terrain::Door; }

bool is_obstructed(const Level& level, Pos cell) {
  const Monster* monster = monster_at(level, cell);
  return trap_at(level, cell) != nullptr || (monster != nullptr && has(*monster, Trait::Rooted));
}

}  // namespace

bool is_bare(const Level& level, Pos cell) {
  return is_open_ground(level.terrain[cell]) && cell != level.start && cell != level.exit &&
         item_at(level, cell) == nullptr && monster_at(level, cell) == nullptr &&
         trap_at(level, cell) == nullptr;
}

bool is_in_the_open(const Level& level, Pos cell) {
  return is_bare(level, cell) && std::all_of(kAllDirs.begin(), kAllDirs.end(), [&](Dir dir) {
           return is_open_ground(level.terrain[cell + dir]) && !is_obstructed(level, cell + dir);
         });
}

}  // namespace rl
