#include "engine/monsters/duties.hpp"

#include "engine/monsters/locomotion.hpp"
#include "engine/state/actors.hpp"
#include "engine/world/paths.hpp"

namespace rl {
namespace {

constexpr int kHoardingRange = 8;

bool is_a_short_walk(Game& game, Pos from, Pos to) {
  if (from == to) return true;
  const Exits& exits = game.pathfinder.exits(game.level.terrain, kWalking);
  return distances_over(exits, from, {.limit = kHoardingRange, .until = to})[to] != kUnreached;
}

const FloorItem* gold_to_guard(Game& game, const Monster& monster) {
  if (monster.duty != Duty::Hoard) return nullptr;
  for (const FloorItem& lying : game.level.items) {
    const bool near = distance(lying.pos, monster.pos) <= kHoardingRange;
    if (!near || lying.item.kind->category != Category::Gold) continue;
    if (is_a_short_walk(game, monster.pos, lying.pos)) return &lying;
  }
  return nullptr;
}

void guard(Game& game, Monster& monster) {
  if (!step_toward(game, monster, monster.post) && monster.noticed == Noticed::Nothing)
    monster.mood = Mood::Resting;
}

void patrol(Game& game, Monster& monster) {
  // Its beat is the row of its post, from one end to the other.
  bool on_beat = monster.pos.y == monster.post.y;
  for (Pos cell = monster.pos; on_beat && cell != monster.post;) {
    on_beat = is_paceable(game.level, cell);
    cell.x += sign(monster.post.x - cell.x);
  }
  if (on_beat || !step_toward(game, monster, monster.post)) pace(game, monster);
}

}  // namespace

void do_duty(Game& game, Monster& monster) {
  if (monster.duty == Duty::Guard) return guard(game, monster);
  if (monster.duty == Duty::Patrol) return patrol(game, monster);
  const FloorItem* gold = gold_to_guard(game, monster);
  if (gold == nullptr || (gold->pos != monster.pos && !step_toward(game, monster, gold->pos)))
    wander(game, monster);
}

bool is_preoccupied(Game& game, const Monster& monster) {
  return gold_to_guard(game, monster) != nullptr &&
         distance(monster.pos, target_of(game, monster).pos) > 1;
}

}  // namespace rl
