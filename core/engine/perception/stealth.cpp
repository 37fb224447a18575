#include "engine/perception/stealth.hpp"

#include "base/sight.hpp"
#include "engine/perception/narration.hpp"
#include "engine/world/paths.hpp"
#include "engine/world/phasing.hpp"

namespace rl {
namespace {

constexpr int kSeenWhenLit = 12;
constexpr int kSeenInOthersLight = 6;
constexpr int kSeenLitInCover = 3;
constexpr int kSeenWhenHidden = 1;
constexpr int kSeenByTheWary = 2;
constexpr int kSensedThroughRock = 6;

}  // namespace

Cost perform(Game& game, ToggleVeil /*command*/) {
  game.hero.veiled = !game.hero.veiled;
  say(game, game.hero.veiled ? "You veil your rushlight, and tread softly."
                             : "You unveil your rushlight.");
  return game.hero.veiled ? Cost::Free : Cost::Turn;
}

int visibility_of(const Game& game, const Creature& creature) {
  if (is_in_rock(game, creature)) return 0;
  const Hero* hero = as_hero(creature);
  if (hero == nullptr && has(creature, Condition::Invisible)) return kSeenWhenHidden;
  const bool shining = (hero != nullptr && !hero->veiled) || has(creature, Condition::Burning);
  if (kind_of(game.level.terrain[creature.pos]).hides)
    return shining ? kSeenLitInCover : kSeenWhenHidden;
  if (shining) return kSeenWhenLit;
  return game.senses.light[creature.pos].band > 0 ? kSeenInOthersLight : kSeenWhenHidden;
}

bool has_line_to(const Game& game, const Monster& watcher, const Creature& other) {
  // Sight is symmetric, and the hero's has been worked out already.
  if (other.is_hero()) return game.senses.in_line[watcher.pos];
  bool in_line = false;
  cast_sight(
      other.pos, distance(other.pos, watcher.pos),
      [&](Pos cell) { return kind_of(game.level.terrain[cell]).opaque; },
      [&](Pos cell) { in_line = in_line || cell == watcher.pos; });
  return in_line;
}

bool monster_sees(const Game& game, const Monster& watcher, const Creature& other) {
  if (has(watcher, Condition::Blind)) return false;
  const int gap = distance(watcher.pos, other.pos);
  const bool hunting = watcher.mood == Mood::Angered;
  if (hunting && has(watcher, Trait::Phases) && gap <= kSensedThroughRock) return true;
  if (gap > kSeenWhenLit) return false;

  int range = visibility_of(game, other);
  if (range == 0) return false;
  if (hunting) range = std::max(range, kSeenByTheWary);
  return within_circle(watcher.pos, other.pos, range) && has_line_to(game, watcher, other);
}

bool is_unaware(const Creature& creature) {
  const Monster* monster = as_monster(creature);
  if (monster == nullptr) return false;
  if (has(*monster, Condition::Asleep)) return true;
  return monster->mood != Mood::Angered && monster->noticed != Noticed::Hero && !monster->bribed;
}

}  // namespace rl
