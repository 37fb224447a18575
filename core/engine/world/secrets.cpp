#include "engine/world/secrets.hpp"

#include "engine/items/identification.hpp"
#include "engine/perception/narration.hpp"
#include "engine/perception/senses.hpp"

namespace rl {
namespace {

constexpr int kSearchRadius = 2;
constexpr int kSearchChance = 60;
constexpr int kGlanceChance = 15;

bool look_for_secrets(Game& game, int radius, int chance) {
  if (has(game.hero, Condition::Blind) || has(game.hero, Condition::Hallucinating)) chance /= 2;
  Level& level = game.level;
  const Rect area = square_around(game.hero.pos, radius).overlap(level.terrain.bounds());
  const auto spots = [&](Pos cell) {
    return game.senses.in_line[cell] && game.rng.percent(chance);
  };

  bool found = false;
  for (const Pos cell : area) {
    if (level.terrain[cell] != Terrain::SecretDoor || !spots(cell)) continue;
    level.terrain[cell] = game.memory.map[cell] = Terrain::Door;
    say(game, "You find a secret door.", Tone::Good);
    show_door(game, DoorEvent::Kind::Found, cell);
    found = true;
  }
  for (Trap& trap : level.traps) {
    if (trap.found || !area.contains(trap.pos) || !spots(trap.pos)) continue;
    trap.found = found = true;
    say(game, fmt::format("You find {}.", with_article(trap.kind->name)), Tone::Good);
  }
  return found;
}

}  // namespace

Cost perform(Game& game, Search /*command*/) {
  if (!look_for_secrets(game, kSearchRadius, kSearchChance))
    say(game, "You search, and find nothing.");
  return Cost::Turn;
}

void glance_about(Game& game) {
  if (!has(game.hero, Trait::Searches)) {
    look_for_secrets(game, 1, kGlanceChance);
  } else if (look_for_secrets(game, kSearchRadius, kSearchChance)) {
    notice_ring(game, Trait::Searches);
  }
}

void spring_trap(Game& game, Creature& creature) {
  if (is_airborne(creature)) return;
  Trap* trap = game.level.traps.find(creature.pos);
  if (trap == nullptr) return;
  const std::string name = with_article(trap->kind->name);
  if (tell(game, creature, fmt::format("You set off {}!", name), "sets off " + name, Tone::Bad))
    trap->found = true;
  apply_all(trap->kind->effects, {game, creature, nullptr, name});
}

}  // namespace rl
