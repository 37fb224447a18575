#include "modes/heist/hearing.hpp"

#include <algorithm>

#include "engine/perception/senses.hpp"
#include "modes/heist/boons.hpp"
#include "modes/heist/kinds.hpp"
#include "modes/heist/tallies.hpp"
#include "protocol/earshot.hpp"

namespace rl::heist {
namespace {

constexpr int kGoldPerClink = 50;
constexpr int kLoudestClink = 5;
constexpr int kStepOnStone = 1;
constexpr int kBodyNoise = 2;
constexpr int kHerosHearing = 7;

bool is_beside_wall(const Grid<Terrain>& map, Pos cell) {
  return std::ranges::any_of(kStraightDirs, [&](Dir dir) {
    const Terrain terrain = map.value_or(cell + dir, Terrain::Wall);
    return terrain == Terrain::Wall || terrain == Terrain::WardedWall;
  });
}

bool carries_body(const Hero& hero) { return std::ranges::any_of(hero.pack, is_body); }

}  // namespace

int clink_of_purse(const Game& game) {
  return std::min(game.hero.gold / kGoldPerClink, kLoudestClink);
}

int noise_of_step_onto(const Game& game, Pos cell) {
  const Terrain ground = game.memory.map[cell];
  const bool is_rock = ground == Terrain::Wall || ground == Terrain::Grille;
  if (turns_to_chime(game) == 0 || is_rock) return 0;
  const bool muffled = has_boon(game, Boon::FeltPurse) && is_beside_wall(game.memory.map, cell);
  const int tread = is_airborne(game.hero) ? 0 : std::max(0, kStepOnStone + kind_of(ground).noise);
  return tread + (muffled ? 0 : clink_of_purse(game)) + (carries_body(game.hero) ? kBodyNoise : 0);
}

int turns_to_chime(const Game& game) {
  return std::max(0, kTurnsPerChime - kChimeLength - counter(game, kClock) % kTurnsPerChime);
}

void sound(Game& game, Pos origin, int reach, Noise::Kind kind) {
  if (reach <= 0 || turns_to_chime(game) == 0) return;
  const Grid<std::int8_t> volumes = earshot(game.level.terrain, origin, reach);
  for (Monster& monster : game.level.monsters) {
    const Sound heard{origin, volumes[monster.pos]};
    if (heard.volume >= (monster.heard ? monster.heard->volume : 0) && monster.pos != origin)
      monster.heard = heard;
  }
  if (hero_sees(game, origin)) {
    game.events.emplace_back(
        Noise{kind, std::max(0, reach - distance(origin, game.hero.pos)), origin, reach});
  } else if (volumes[game.hero.pos] >= 0) {
    game.events.emplace_back(Noise{kind, volumes[game.hero.pos]});
  }
}

std::vector<Pos> cells_heard(const Game& game) {
  std::vector<Pos> cells;
  for (const Monster& monster : game.level.monsters) {
    const bool carries = monster.audible || has(monster, Condition::Asleep);
    if (carries && !hero_sees(game, monster) &&
        within_circle(monster.pos, game.hero.pos, kHerosHearing))
      cells.push_back(monster.pos);
  }
  return cells;
}

}  // namespace rl::heist
