#include <algorithm>
#include <tuple>

#include "bots/heist/habits.hpp"

namespace rl::thief {
namespace {

constexpr int kTurnsForARoundToPass = 5;
constexpr int kTurnsBetweenCoins = 14;
constexpr int kTooFarToBeSure = 5;
constexpr int kCoinIsHeardWithin = 3;
constexpr std::size_t kStepsAhead = 8;

int distance_from_route(const Scene& now, Pos cell) {
  int least = distance(cell, now.here());
  for (std::size_t i = 0; i < std::min(now.route.size(), kStepsAhead); ++i)
    least = std::min(least, distance(cell, now.route[i]));
  return least;
}

// Counted only as far as a glimpse could start a hunt.
int distance_from_watch(const Scene& now, Pos cell) {
  int least = kTooFarToBeSure;
  for (const MonsterView& monster : now.view.monsters) {
    if (is_on_watch(monster)) least = std::min(least, distance(cell, monster.pos));
  }
  return least;
}

// To wherever the nearest sentry would hear it that is farthest from the way ahead.
Choice toss_coin_past_sentry(const Scene& now) {
  const PlayerView& view = now.view;
  const auto sentry = std::ranges::find_if(view.monsters, is_on_watch);
  if (sentry == view.monsters.end() || sentry->noticed != Noticed::Nothing) return {};
  if (!now.is_offered(Trick::Toss) || now.heist.turns_to_chime == 0) return {};
  Choice toss;
  int farthest = distance_from_route(now, sentry->pos);
  for (const Pos cell : square_around(sentry->pos, kCoinIsHeardWithin).overlap(view.map.bounds())) {
    const int gap = distance_from_route(now, cell);
    if (gap <= farthest || !is_ground(view.map[cell]) || !can_throw_to(now, cell)) continue;
    farthest = gap;
    toss = Act{Trick::Toss, cell};
  }
  return toss;
}

}  // namespace

std::optional<Pos> safest_step(const Scene& now) {
  const PlayerView& view = now.view;
  const Pos ahead =
      now.route.empty() ? now.here() : now.route[std::min<std::size_t>(2, now.route.size() - 1)];
  const auto rank = [&](Pos cell) {
    const int room = now.risks[cell] == Risk::Watched ? distance_from_watch(now, cell) : 0;
    return std::tuple(thing_at(cell, view.traps) != nullptr, now.risks[cell],
                      !kind_of(view.map[cell]).hides, -room, distance_squared(cell, ahead));
  };
  std::optional<Pos> best;
  for (const Dir dir : kAllDirs) {
    const bool vaults = now.heist.steps[index_of(dir)].vaults;
    const Pos cell = now.here() + offset_of(dir) * (vaults ? 2 : 1);
    if (!vaults && !can_walk(view.map, now.here(), dir)) continue;
    if (thing_at(cell, view.monsters) != nullptr) continue;
    if (!best || rank(cell) < rank(*best)) best = cell;
  }
  return best;
}

// It keeps its bargains.
Choice rob(const Scene& now) {
  const bool is_tempted = now.skills.gold && now.risks[now.here()] < Risk::Watched;
  for (const MonsterView& monster : now.view.monsters) {
    if (monster.friendly || !now.is_offered(Trick::Steal, monster.pos)) continue;
    if (is_tempted || monster.kind == kWarden) return Act{Trick::Steal, monster.pos};
  }
  return {};
}

// It raises the alarm, so only one who is about to find the thief is felled.
Choice fell(const Scene& now) {
  const bool is_exposed = now.risks[now.here()] >= Risk::Watched;
  for (const MonsterView& monster : now.view.monsters) {
    if (!now.can_reach(monster) || !monster.unaware || monster.kind == kWarden) continue;
    if (monster.side != Allegiance::Watch || monster.friendly) continue;
    if (is_up(monster) && (is_exposed || monster.noticed != Noticed::Nothing))
      return step_to(now, monster.pos);
  }
  return {};
}

// It waits, or leaves its work, for a gaze to pass. A glimpse from afar starts no hunt.
Choice keep_out_of_sight(const Scene& now) {
  if (now.is_bold() || now.is_hunted()) return {};
  const int turns_held_up = now.turns_since(now.notes.headway);
  const Risk here = now.risks[now.here()];
  const Risk next = now.risks[end_of_next_move(now)];
  const bool lets_round_pass = next > here && turns_held_up < kTurnsForARoundToPass;
  if (next < Risk::Watched && !lets_round_pass) return {};
  if (distance_from_watch(now, end_of_next_move(now)) >= kTooFarToBeSure) return {};
  if (here >= Risk::Watched) {
    const std::optional<Pos> cell = safest_step(now);
    return cell && now.risks[*cell] <= next ? step_to(now, *cell) : Choice();
  }
  const bool is_barred = turns_held_up >= kTurnsForARoundToPass &&
                         now.turns_since(now.notes.tossed) > kTurnsBetweenCoins;
  return (is_barred ? toss_coin_past_sentry(now) : Choice()).value_or(Wait{});
}

}  // namespace rl::thief
