#include "modes/heist/heavy_blows.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "engine/perception/narration.hpp"
#include "engine/world/placement.hpp"
#include "modes/heist/blows.hpp"
#include "modes/heist/peoples.hpp"
#include "modes/heist/watching.hpp"
#include "protocol/aim.hpp"

namespace rl::heist {
namespace {

// A warden whose blow is a line sweeps an arc at close quarters, or a sidestep would always do.
// Wounded by half, one whose blow is an arc begins to whirl.
WindUp shape_of_blow(const Monster& monster, bool is_close) {
  const WindUp usual = monster.kind->wind_up;
  if (usual == WindUp::Line && is_close && has(monster, Trait::Warden)) return WindUp::Arc;
  return usual == WindUp::Arc && is_badly_hurt(monster) ? WindUp::Ring : usual;
}

std::vector<Pos> cells_of_blow(const Game& game, const Monster& monster, Pos victim) {
  const Grid<Terrain>& terrain = game.level.terrain;
  const WindUp shape = shape_of_blow(monster, distance(monster.pos, victim) == 1);
  std::vector<Pos> cells;
  if (shape == WindUp::Line) {
    const int reach = knack_of(monster).reach > 0 ? knack_of(monster).reach : monster.kind->sight;
    cells = flight_path(terrain, monster.pos, victim, std::max(1, reach));
  } else {
    add_neighbours(terrain, monster.pos, cells);
  }
  if (shape == WindUp::Arc) {
    const Dir toward = dir_toward(monster.pos, victim).value_or(monster.heading);
    std::erase_if(cells, [&](Pos cell) {
      return cell != monster.pos + toward && cell != monster.pos + turned(toward, 1) &&
             cell != monster.pos + turned(toward, -1);
    });
  }
  return cells;
}

}  // namespace

bool wind_up(Game& game, Monster& monster, Pos victim) {
  std::vector<Pos> cells = cells_of_blow(game, monster, victim);
  if (!includes(cells, victim)) return false;
  monster.wound_up = std::move(cells);
  face(monster, victim);
  tell(game, monster, "",
       shape_of_blow(monster, distance(monster.pos, victim) == 1) == WindUp::Line
           ? "takes aim"
           : "rears back to strike");
  return true;
}

void land_heavy_blow(Game& game, Monster& monster) {
  const WindUp shape = shape_of_blow(monster, distance(monster.pos, monster.wound_up.back()) == 1);
  const bool is_shot = shape == WindUp::Line;
  std::vector<Pos> reached;
  bool hit = false;
  for (const Pos cell : std::exchange(monster.wound_up, {})) {
    if ((hit && is_shot) || game.status != Status::Playing) break;
    reached.push_back(cell);
    if (Creature* victim = creature_at(game, cell); victim != nullptr && victim != &monster) {
      deal_blow(game, monster, *victim);
      hit = true;
    }
  }
  if (is_shot) show_flight(game, reached, {'-', Hue::Red});
  if (!hit) tell(game, monster, "", is_shot ? "hits nothing" : "strikes the empty air");
  if (knack_of(monster).after_heavy_blow != nullptr)
    knack_of(monster).after_heavy_blow(game, monster, reached);
  monster.recovering = shape != WindUp::Arc;
}

}  // namespace rl::heist
