#include "engine/perception/stealth.hpp"

#include "engine/items/pack.hpp"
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

constexpr int kStepNoise = 6;
constexpr int kVeiledHush = 3;
constexpr int kRingHush = 2;
constexpr int kDoorMuffling = 4;

}  // namespace

Cost perform(Game& game, ToggleVeil /*command*/) {
  game.hero.veiled = !game.hero.veiled;
  say(game, game.hero.veiled ? "You veil your rushlight, and tread softly."
                             : "You unveil your rushlight.");
  return game.hero.veiled ? Cost::Free : Cost::Turn;
}

int visibility_of_hero(const Game& game) {
  const Hero& hero = game.hero;
  if (is_in_rock(game, hero)) return 0;
  const bool shining = !hero.veiled || has(hero, Condition::Burning);
  if (kind_of(game.level.terrain[hero.pos]).hides)
    return shining ? kSeenLitInCover : kSeenWhenHidden;
  if (shining) return kSeenWhenLit;
  return game.senses.light[hero.pos].band > 0 ? kSeenInOthersLight : kSeenWhenHidden;
}

bool monster_sees_hero(const Game& game, const Monster& monster) {
  if (has(monster, Condition::Blind)) return false;
  const Pos hero = game.hero.pos;
  const bool hunting = monster.mood == Mood::Angered;
  if (hunting && has(monster, Trait::Phases) && distance(monster.pos, hero) <= kSensedThroughRock)
    return true;

  // Both directions read the same line, so nothing sees the hero from behind a wall.
  int range = visibility_of_hero(game);
  if (range == 0 || !game.senses.in_line[monster.pos]) return false;
  if (hunting) range = std::max(range, kSeenByTheWary);
  return within_circle(monster.pos, hero, range);
}

int noise_of_step(const Game& game) {
  const Hero& hero = game.hero;
  if (is_in_rock(game, hero) || is_airborne(hero)) return 0;
  int noise = kStepNoise + kind_of(game.level.terrain[hero.pos]).noise;
  if (const Item* armour = equipped(hero, Category::Armour)) noise += armour->kind->noise;
  if (hero.veiled) noise -= kVeiledHush;
  if (has(hero, Trait::Stealthy)) noise -= kRingHush;
  return std::max(noise, 0);
}

Grid<std::int8_t> spread_of_sound(Game& game, Pos origin, int loudness) {
  const Grid<Terrain>& terrain = game.level.terrain;
  return volumes_over(terrain, game.pathfinder.exits(terrain, kFlying), origin, loudness,
                      kDoorMuffling);
}

void make_noise(Game& game, Pos origin, int loudness) {
  auto& monsters = game.level.monsters;
  const auto might_hear = [&](const Monster& monster) {
    return distance(monster.pos, origin) <= loudness;
  };
  if (loudness <= 0 || std::none_of(monsters.begin(), monsters.end(), might_hear)) return;

  const Grid<std::int8_t> volume = spread_of_sound(game, origin, loudness);
  for (Monster& monster : monsters) {
    const Sound sound{origin, volume[monster.pos]};
    const int loudest = monster.heard ? monster.heard->volume : 0;
    if (sound.volume >= loudest && monster.pos != origin) monster.heard = sound;
  }
}

bool is_unaware(const Creature& creature) {
  const Monster* monster = as_monster(creature);
  if (monster == nullptr) return false;
  if (has(*monster, Condition::Asleep)) return true;
  return monster->mood != Mood::Angered && monster->noticed != Noticed::Hero && !monster->bribed;
}

}  // namespace rl
