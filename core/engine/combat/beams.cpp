#include "engine/combat/beams.hpp"

#include "engine/monsters/awareness.hpp"
#include "engine/perception/narration.hpp"
#include "engine/world/clouds.hpp"
#include "engine/world/placement.hpp"
#include "protocol/aim.hpp"

namespace rl {
namespace {

// What is left of a bolt's range when it meets a wall is spent coming straight back.
std::vector<Pos> bolt_path(const Game& game, Pos from, Pos target) {
  std::vector<Pos> out = flight_path(game.level.terrain, from, target, kBoltRange);
  std::vector<Pos> path = out;
  out.insert(out.begin(), from);
  for (auto back = out.rbegin(); back != out.rend() && path.size() < kBoltRange; ++back) {
    path.push_back(*back);
  }
  return path;
}

bool is_fiery(const Beam& beam) {
  return std::any_of(beam.effects.begin(), beam.effects.end(), [](const Effect& effect) {
    const auto* hurt = std::get_if<Hurt>(&effect);
    return hurt != nullptr && hurt->fiery;
  });
}

Outcome strike_with(Game& game, Creature& user, Creature& victim, const Beam& beam) {
  Monster* monster = as_monster(victim);
  if (monster != nullptr && user.is_hero()) provoke(game, *monster, game.hero);
  return apply_all(beam.effects, {game, victim, &user, beam.cause});
}

}  // namespace

Outcome fire_beam(Game& game, Creature& user, Pos target, const Beam& beam) {
  if (beam.reach == Reach::Self) return apply_all(beam.effects, {game, user, &user, beam.cause});
  const bool is_bolt = beam.reach == Reach::Bolt;
  const std::vector<Pos> path = is_bolt
                                    ? bolt_path(game, user.pos, target)
                                    : flight_path(game.level.terrain, user.pos, target, kRayRange);
  Outcome outcome = Outcome::Unnoticed;
  std::vector<Pos> flown;
  for (const Pos cell : path) {
    flown.push_back(cell);
    if (is_fiery(beam)) kindle(game, cell);
    Creature* victim = creature_at(game, cell);
    if (victim == nullptr) continue;
    outcome = strike_with(game, user, *victim, beam);
    if (!is_bolt || outcome != Outcome::Avoided) break;
  }
  show_flight(game, flown, {is_bolt ? '*' : '-', is_fiery(beam) ? Hue::Orange : Hue::White});
  return is_bolt ? Outcome::Obvious : outcome;  // A bolt is plain to see, hit or miss.
}

bool has_clear_shot(const Game& game, const Monster& monster, Pos target) {
  for (const Pos cell : flight_path(game.level.terrain, monster.pos, target, kBoltRange)) {
    if (is_occupied(game, cell)) return cell == target;
  }
  return false;
}

}  // namespace rl
