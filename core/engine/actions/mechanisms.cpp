#include "engine/actions/mechanisms.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/items/naming.hpp"
#include "engine/perception/narration.hpp"
#include "engine/story/facts.hpp"
#include "engine/world/placement.hpp"

namespace rl {
namespace {

bool has_room_for_crate(const Game& game, Pos cell) {
  const Terrain terrain = game.level.terrain[cell];
  return !kind_of(terrain).solid && terrain != Terrain::StairsDown && !is_occupied(game, cell) &&
         item_at(game.level, cell) == nullptr;
}

void lift_crate(Level& level, Pos cell) {
  Terrain& terrain = level.terrain[cell];
  terrain = terrain == Terrain::CrateOnPlate ? Terrain::Plate : Terrain::Floor;
  const auto covered = std::ranges::find(level.covered, cell, &Covered::pos);
  if (covered == level.covered.end()) return;
  terrain = covered->terrain;
  level.covered.erase(covered);
}

void set_crate_down(Game& game, Pos cell) {
  Terrain& terrain = game.level.terrain[cell];
  if (kind_of(terrain).bottomless) {
    say(game, "The crate drops into the gap, and wedges there.", Tone::Good);
    terrain = Terrain::Floor;
  } else if (terrain == Terrain::Plate) {
    say(game, "The plate sinks under the crate.");
    terrain = Terrain::CrateOnPlate;
  } else {
    if (terrain != Terrain::Floor) game.level.covered.push_back({cell, terrain});
    terrain = Terrain::Crate;
  }
}

}  // namespace

Cost pull_lever(Game& game, Pos lever) {
  Terrain& terrain = game.level.terrain[lever];
  const bool pulls = terrain == Terrain::Lever;
  terrain = game.memory.map[lever] = pulls ? Terrain::PulledLever : Terrain::Lever;
  say(game, pulls ? "You pull the lever." : "You push the lever back.");
  note(game, {.kind = Happening::Kind::Pull, .at = lever});
  return Cost::Turn;
}

const ItemKind* key_for(const Level& level, Pos cell) {
  const Terrain terrain = level.terrain[cell];
  if (terrain != Terrain::LockedDoor && terrain != Terrain::Gate) return nullptr;
  const auto lock = std::ranges::find(level.locks, cell, &Lock::pos);
  return lock == level.locks.end() ? nullptr : lock->key;
}

bool unlock(Game& game, Pos cell) {
  Terrain& terrain = game.level.terrain[cell];
  game.memory.map[cell] = terrain;
  const std::string_view barrier = terrain == Terrain::Gate ? "gate" : "door";
  const ItemKind* key = key_for(game.level, cell);
  if (key == nullptr) {
    say(game, "The door is shut fast, and has no keyhole.");
    return false;
  }
  if (std::ranges::count(game.hero.pack, key, &Item::kind) == 0) {
    say(game, fmt::format("The {} is locked. It needs {}.", barrier, the_noun_for(game, *key)));
    return false;
  }
  terrain = terrain == Terrain::Gate ? Terrain::OpenGate : Terrain::Door;
  say(game, fmt::format("You open the {} with {}.", barrier, the_noun_for(game, *key)), Tone::Good);
  note(game, {.kind = Happening::Kind::Unlock, .at = cell});
  return true;
}

bool push_crate(Game& game, Dir dir) {
  const Pos crate = game.hero.pos + dir;
  if (is_diagonal(dir) || !has_room_for_crate(game, crate + dir)) {
    say(game,
        is_diagonal(dir) ? "A crate can only be pushed straight." : "The crate will not budge.");
    return false;
  }
  lift_crate(game.level, crate);
  set_crate_down(game, crate + dir);
  return true;
}

}  // namespace rl
