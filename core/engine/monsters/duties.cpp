#include "engine/monsters/duties.hpp"

#include <algorithm>

#include "engine/monsters/locomotion.hpp"
#include "engine/state/actors.hpp"
#include "engine/world/paths.hpp"

namespace rl {
namespace {

constexpr int kHoardingRange = 8;

const FloorItem* gold_to_guard(Game& game, const Monster& monster) {
  if (monster.duty != Duty::Hoard) return nullptr;
  const Distances* steps = nullptr;  // Most often no gold is near, and no flood is needed.
  const auto is_gold_a_short_walk_away = [&](const FloorItem& lying) {
    if (lying.item.kind->category != Category::Gold) return false;
    if (lying.pos == monster.pos) return true;
    if (steps == nullptr)
      steps = &game.pathfinder.within(game.level.terrain, kWalking, monster.pos, {kHoardingRange});
    return (*steps)[lying.pos] != kUnreached;
  };
  return game.level.items.find_in(square_around(monster.pos, kHoardingRange),
                                  is_gold_a_short_walk_away);
}

void guard(Game& game, Monster& monster) {
  if (!step_toward(game, monster, monster.post) && monster.noticed == Noticed::Nothing)
    monster.mood = Mood::Resting;
}

// It gives up on a stop that it cannot get to, or two would stand face to face for ever.
void follow_route(Game& game, Monster& monster) {
  std::vector<Pos>& route = monster.route;
  const bool is_barred = monster.pos != route.front() && !step_toward(game, monster, route.front());
  if (is_barred || monster.pos == route.front())
    std::rotate(route.begin(), route.begin() + 1, route.end());
}

void patrol(Game& game, Monster& monster) {
  if (!monster.route.empty()) return follow_route(game, monster);

  // Its beat is the row of its post, from one end to the other.
  bool on_beat = monster.pos.y == monster.post.y;
  for (Pos cell = monster.pos; on_beat && cell != monster.post;) {
    on_beat = is_paceable(game.level, cell);
    cell.x += sign(monster.post.x - cell.x);
  }
  if (on_beat || !step_toward(game, monster, monster.post)) pace(game, monster);
}

}  // namespace

void stroll(Game& game, Monster& monster) {
  if (!monster.route.empty()) return follow_route(game, monster);
  if (monster.duty != Duty::Still) pace(game, monster);
}

void do_duty(Game& game, Monster& monster) {
  if (monster.duty == Duty::Still) return;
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
