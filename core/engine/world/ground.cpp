#include "engine/world/ground.hpp"

#include "engine/combat/conditions.hpp"
#include "engine/combat/damage.hpp"
#include "engine/perception/narration.hpp"
#include "engine/perception/noise.hpp"
#include "engine/story/facts.hpp"
#include "engine/world/clouds.hpp"
#include "engine/world/secrets.hpp"

namespace rl {
namespace {

constexpr int kToppleNoise = 14;

// Never the last point: a fall is a way out, not a way to die.
int fall_damage(const Hero& hero) { return std::min(hero.max_hp / 5, hero.hp - 1); }

}  // namespace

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

void fall_if_unsupported(Game& game, Creature& creature) {
  if (!kind_of(game.level.terrain[creature.pos]).bottomless || is_airborne(creature)) return;
  if (!creature.is_alive() || (creature.is_hero() && game.next_depth)) return;
  if (creature.is_hero() && !chasms_lead_down(game))
    return harm(game, creature, creature.hp, {.cause = "a bottomless chasm"});
  Fall{}.apply({game, creature});
  if (creature.is_hero() && game.next_depth)
    harm(game, creature, fall_damage(game.hero), {.cause = "a fall"});
}

QuestionView ask_whether_to_leap(const Game& game, const Question& /*question*/) {
  return {.text = fmt::format("Leap into the chasm? You would land a level down, and lose {} HP.",
                              fall_damage(game.hero)),
          .yes = "Leap",
          .no = "Step back"};
}

Cost leap(Game& game, const Question& question, char /*choice*/) {
  step_onto(game, game.hero, question.about);
  return Cost::Turn;
}

QuestionView ask_whether_to_topple(const Game& /*game*/, const Question& /*question*/) {
  return {.text = "Kick the brazier over? It will spill fire beyond it, with a great noise.",
          .yes = "Kick it",
          .no = "Leave it"};
}

Cost topple(Game& game, const Question& question, char /*choice*/) {
  const Pos brazier = question.about;
  const Pos beyond = brazier + (brazier - game.hero.pos);
  game.level.terrain[brazier] = Terrain::Ash;
  say(game, "The brazier crashes over, and its coals fly.");
  set_alight(game, brazier);
  release(game, Cloud::Fire, beyond);
  make_noise(game, brazier, kToppleNoise, Noise::Kind::Crash);
  return Cost::Turn;
}

}  // namespace rl
