#include "engine/perception/noise.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "engine/items/pack.hpp"
#include "engine/perception/senses.hpp"
#include "engine/world/phasing.hpp"

namespace rl {
namespace {

constexpr int kStepNoise = 6;
constexpr int kVeiledHush = 3;
constexpr int kRingHush = 2;
constexpr int kDoorMuffling = 4;

Grid<std::int8_t> spread_of_sound(Game& game, Pos origin, int loudness,
                                  std::span<const Pos> listeners) {
  const Grid<Terrain>& terrain = game.level.terrain;
  return volumes_over(terrain, game.pathfinder.exits(terrain, kFlying), origin, loudness,
                      kDoorMuffling, listeners);
}

}  // namespace

int noise_of_step(const Game& game) {
  const Hero& hero = game.hero;
  if (is_in_rock(game, hero) || is_airborne(hero)) return 0;
  int noise = kStepNoise + kind_of(game.level.terrain[hero.pos]).noise;
  if (const Item* armour = equipped(hero, Category::Armour)) noise += armour->kind->noise;
  if (hero.veiled) noise -= kVeiledHush;
  if (has(hero, Trait::Stealthy)) noise -= kRingHush;
  return std::max(noise, 0);
}

int volume_at(Game& game, Pos listener, Pos origin, int loudness) {
  return spread_of_sound(game, origin, loudness, {&listener, 1})[listener];
}

void alert_monsters(Game& game, Pos origin, int loudness) {
  if (loudness <= 0) return;
  auto& monsters = game.level.monsters;
  std::vector<Pos> listeners;
  for (const Monster& monster : monsters) {
    if (distance(monster.pos, origin) <= loudness) listeners.push_back(monster.pos);
  }
  if (listeners.empty()) return;

  const Grid<std::int8_t> volume = spread_of_sound(game, origin, loudness, listeners);
  for (Monster& monster : monsters) {
    const Sound sound{origin, volume[monster.pos]};
    const int loudest = monster.heard ? monster.heard->volume : 0;
    if (sound.volume >= loudest && monster.pos != origin) monster.heard = sound;
  }
}

void let_hero_hear(Game& game, Pos origin, int loudness, Noise::Kind kind) {
  const Pos hero = game.hero.pos;
  if (loudness <= 0 || distance(hero, origin) > loudness) return;
  const int volume = origin == hero ? loudness : volume_at(game, hero, origin, loudness);
  if (volume < 0) return;
  const auto seen_origin = hero_sees(game, origin) ? std::optional(origin) : std::nullopt;
  game.events.emplace_back(Noise{kind, volume, seen_origin});
}

void make_noise(Game& game, Pos origin, int loudness, Noise::Kind kind) {
  alert_monsters(game, origin, loudness);
  let_hero_hear(game, origin, loudness, kind);
}

}  // namespace rl
