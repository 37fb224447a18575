#include "engine/world/ground.hpp"

#include "engine/combat/conditions.hpp"
#include "engine/combat/damage.hpp"
#include "engine/perception/narration.hpp"
#include "engine/story/facts.hpp"
#include "engine/world/secrets.hpp"

namespace rl {

void step_onto(Game& game, Creature& creature, Pos cell) {
  creature.pos = cell;
  if (creature.is_hero()) note(game, {.kind = Happening::Kind::Enter, .at = cell});
  if (game.level.terrain[cell] == Terrain::Door) show_door(game, DoorEvent::Kind::Opened, cell);
  if (kind_of(game.level.terrain[cell]).wet) end_condition(game, creature, Condition::Burning);
  spring_trap(game, creature);
  fall_if_unsupported(game, creature);
}

void read_sign(Game& game) {
  for (const Sign& sign : game.level.signs) {
    if (sign.pos != game.hero.pos) continue;
    game.memory.hint = sign.text;
    game.events.emplace_back(Message{sign.text, Tone::Hint});
  }
}

bool chasms_lead_down(const Game& game) {
  return game.depth < game.deepest && (!is_adventure(game) || chapter_of(game).generated);
}

int fall_damage(const Hero& hero) { return std::min(hero.max_hp / 5, hero.hp - 1); }

void fall_if_unsupported(Game& game, Creature& creature) {
  if (!kind_of(game.level.terrain[creature.pos]).bottomless || is_airborne(creature)) return;
  if (!creature.is_alive() || (creature.is_hero() && game.next_depth)) return;
  if (creature.is_hero() && !chasms_lead_down(game))
    return harm(game, creature, creature.hp, {.cause = "a bottomless chasm"});
  Fall{}.apply({game, creature});
  if (creature.is_hero() && game.next_depth)
    harm(game, creature, fall_damage(game.hero), {.cause = "a fall"});
}

}  // namespace rl
