#include "engine/story/scenery_deeds.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "engine/perception/narration.hpp"
#include "engine/perception/senses.hpp"
#include "engine/story/facts.hpp"
#include "engine/world/placement.hpp"

namespace rl {
namespace {

Terrain when_open(Terrain terrain) {
  if (terrain == Terrain::Gate) return Terrain::OpenGate;
  if (terrain == Terrain::LockedDoor || terrain == Terrain::SecretDoor) return Terrain::Door;
  return is_ground(terrain) ? terrain : Terrain::Floor;
}

Terrain when_closed(Terrain terrain, Terrain drawn) {
  if (terrain == Terrain::OpenGate) return Terrain::Gate;
  if (terrain == Terrain::Door) return Terrain::LockedDoor;
  if (!is_ground(terrain)) return terrain;
  return is_ground(drawn) ? Terrain::Wall : drawn;
}

// Nobody is ever shut inside a wall, and the outer wall stays whole. True if it has changed.
bool reshape(Game& game, Pos cell, Terrain into) {
  Terrain& terrain = game.level.terrain[cell];
  if (terrain == into || !inside_of(game.level).contains(cell)) return false;
  if (kind_of(into).solid && is_occupied(game, cell)) return false;
  terrain = into;
  return true;
}

// Of one of the cells that have moved.
struct Movement {
  Pos cell;
  Terrain shut = Terrain::Wall;
  bool opened = false;
};

void announce(Game& game, const Movement& movement) {
  if (!hero_sees(game, movement.cell))
    return say(game, movement.opened ? "You hear something open." : "You hear something shut.");
  const bool is_gap = kind_of(movement.shut).bottomless;
  const std::string_view thing =
      movement.shut == Terrain::LockedDoor ? "door" : kind_of(movement.shut).name;
  say(game, fmt::format("{} {} to the {}.", with_article(thing),
                        movement.opened != is_gap ? "opens" : "closes",
                        bearing(game.hero.pos, movement.cell)));
}

}  // namespace

void carry_out(Game& game, const deed::Move& deed) {
  std::optional<Movement> told;
  for (const Pos cell : cells_of(game, deed.cells)) {
    const Terrain before = game.level.terrain[cell];
    const Terrain drawn = chapter_of(game).spots.at(deed.cells).drawn;
    if (is_crate(before) && !is_crate(drawn)) continue;  // A crate wedges it.
    const bool opens = deed.way == deed::Move::Way::Toggle ? !is_ground(before)
                                                           : deed.way == deed::Move::Way::Open;
    const Terrain after = opens ? when_open(before) : when_closed(before, drawn);
    if (reshape(game, cell, after) && (!told || hero_sees(game, cell)))
      told = {cell, opens ? before : after, opens};
  }
  if (told && deed.announced) announce(game, *told);
}

void carry_out(Game& game, const deed::Transform& deed) {
  for (const Pos cell : cells_of(game, deed.cells)) reshape(game, cell, deed.into);
}

void carry_out(Game& game, const deed::SetLight& deed) {
  Level& level = game.level;
  if (deed.rooms == kNoSymbol) return level.lamplit.fill(deed.lit);
  const Distances rooms = rooms_round(level, cells_of(game, deed.rooms));
  for (const Pos cell : inside_of(level)) {
    if (rooms[cell] != kUnreached) set_lamp(level, cell, deed.lit);
  }
}

}  // namespace rl
