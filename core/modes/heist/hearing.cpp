#include "modes/heist/hearing.hpp"

#include <algorithm>

#include <fmt/format.h>
#include "engine/combat/conditions.hpp"
#include "engine/perception/narration.hpp"
#include "engine/perception/senses.hpp"
#include "modes/heist/boons.hpp"
#include "modes/heist/callings.hpp"
#include "modes/heist/kinds.hpp"
#include "modes/heist/route.hpp"
#include "modes/heist/tallies.hpp"
#include "protocol/earshot.hpp"

namespace rl::heist {
namespace {

constexpr int kGoldPerClink = 50;
constexpr int kLoudestClink = 5;
constexpr int kStepOnStone = 1;
constexpr int kBodyNoise = 2;
constexpr int kHerosHearing = 7;
constexpr int kKeenHearing = 12;
constexpr int kLongerHour = 4;
constexpr int kEchoDelay = 6;
constexpr int kEchoNoise = kCoinNoise + 3;
constexpr int kTurnsOfThrownVoice = 15;
constexpr int kReachOfPeal = 7;
constexpr int kTurnsOfPeal = 8;

bool carries_body(const Hero& hero) { return std::ranges::any_of(hero.pack, is_body); }

int noise_of_tread(const Game& game, Terrain ground) {
  if (is_airborne(game.hero)) return 0;
  const int floor =
      has_boon(game, Boon::Stilts) ? std::min(0, kind_of(ground).noise) : kind_of(ground).noise;
  const int feet =
      (is_a(game, Calling::Bellringer) ? 1 : 0) + (game.terms.has(Vow::Motley) ? 1 : 0);
  return std::max(0, kStepOnStone + floor + feet);
}

// If the hero threw one no more than so many turns ago.
std::optional<Pos> where_sound_was_thrown(const Game& game, int turns) {
  const bool is_fresh = counter(game, kClock) - counter(game, kThrownAt) <= turns;
  return is_fresh ? cell_in(game, kEchoCell) : std::nullopt;
}

bool is_shown_by_peal(const Game& game, Pos cell) {
  const std::optional<Pos> peal = cell_in(game, kPealCell);
  return peal && counter(game, kClock) - counter(game, kPealAt) <= kTurnsOfPeal &&
         within_circle(cell, *peal, kReachOfPeal);
}

}  // namespace

bool is_beside_wall(const Grid<Terrain>& map, Pos cell) {
  return std::ranges::any_of(kStraightDirs, [&](Dir dir) {
    const Terrain terrain = map.value_or(cell + dir, Terrain::Wall);
    return terrain == Terrain::Wall || terrain == Terrain::WardedWall;
  });
}

int clink_of_purse(const Game& game) {
  return std::min(game.hero.gold / kGoldPerClink, kLoudestClink);
}

int noise_of_step_onto(const Game& game, Pos cell) {
  const Terrain ground = game.memory.map[cell];
  const bool is_rock = ground == Terrain::Wall || ground == Terrain::Grille;
  if (is_rock || is_din(game)) return 0;
  const bool muffled = has_boon(game, Boon::FeltPurse) && is_beside_wall(game.memory.map, cell);
  return noise_of_tread(game, ground) + (muffled ? 0 : clink_of_purse(game)) +
         (carries_body(game.hero) ? kBodyNoise : 0);
}

int as_heard(const Game& game, int reach) {
  if (is_din(game)) return 0;
  return house_of(game) == GuildHouse::Belfry ? 2 * reach : reach;
}

Din din_of(const Game& game) {
  Din din = kind_of(house_of(game)).din;
  if (has_boon(game, Boon::LongHour)) din.length += kLongerHour;
  return din;
}

int turns_to_chime(const Game& game) {
  const Din din = din_of(game);
  return std::max(0, din.period - din.length - counter(game, kClock) % din.period);
}

int turns_of_chime(const Game& game) {
  const Din din = din_of(game);
  return std::min(din.length, din.period - counter(game, kClock) % din.period);
}

void keep_time(Game& game) {
  add_to(game, kClock, 1);
  const Din din = din_of(game);
  if (is_din(game) && turns_of_chime(game) == din.length) {
    say(game, fmt::format("The {} {}.", din.source, din.doing));
    if (has_boon(game, Boon::BetweenStrokes))
      begin_condition(game, game.hero, Condition::Hasted, din.length);
  }
  const std::optional<Pos> cell = where_sound_was_thrown(game, kEchoDelay);
  if (!cell || !has_boon(game, Boon::Echo) || where_sound_was_thrown(game, kEchoDelay - 1)) return;
  say(game, "Your echo rings out.");
  sound(game, *cell, kEchoNoise, Noise::Kind::Clatter);
}

void throw_sound(Game& game, Pos cell) {
  sound(game, cell, kCoinNoise, Noise::Kind::Clatter);
  set_cell(game, kEchoCell, cell);
  set_counter(game, kThrownAt, counter(game, kClock));
}

std::optional<Pos> where_voice_is_thrown(const Game& game) {
  if (!has_boon(game, Boon::Ventriloquist)) return std::nullopt;
  return where_sound_was_thrown(game, kTurnsOfThrownVoice);
}

void listen_to_echo(Game& game, Pos cell) {
  set_cell(game, kPealCell, cell);
  set_counter(game, kPealAt, counter(game, kClock));
  const Grid<std::int8_t> volumes = earshot(game.level.terrain, cell, kReachOfPeal);
  for (const Pos near : inside_of(game.level)) {
    if (volumes[near] >= 0) game.memory.map[near] = apparent_terrain(game, near);
  }
}

void sound(Game& game, Pos origin, int reach, Noise::Kind kind) {
  if (kind != Noise::Kind::Step) reach = as_heard(game, reach);
  if (reach <= 0 || is_din(game)) return;
  if (const std::optional<Pos> voice = where_voice_is_thrown(game);
      voice && origin == game.hero.pos) {
    origin = *voice;
    kind = Noise::Kind::Clatter;
  }
  const auto is_near = [&](const Monster& monster) {
    return distance(monster.pos, origin) <= reach;
  };
  const bool is_needed =
      !hero_sees(game, origin) || std::ranges::any_of(game.level.monsters, is_near);
  const Grid<std::int8_t> volumes = earshot(game.level.terrain, origin, is_needed ? reach : 0);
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
  const bool is_keen = has_boon(game, Boon::KeenEars);
  std::vector<Pos> cells;
  for (const Monster& monster : game.level.monsters) {
    const bool carries = is_keen || monster.audible || has(monster, Condition::Asleep);
    const bool is_heard = carries && within_circle(monster.pos, game.hero.pos,
                                                   is_keen ? kKeenHearing : kHerosHearing);
    const bool is_loud =
        has(monster, Trait::Relentless);  // His boots are heard all over the house.
    if ((is_heard || is_loud || is_shown_by_peal(game, monster.pos)) && !hero_sees(game, monster))
      cells.push_back(monster.pos);
  }
  return cells;
}

}  // namespace rl::heist
