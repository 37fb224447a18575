#include <algorithm>
#include <cstdint>

#include "bots/heist/habits.hpp"
#include "protocol/earshot.hpp"

namespace rl::thief {
namespace {

constexpr int kTurnsForARoundToPass = 5;
constexpr int kTurnsForAMonkToPass = 6;
constexpr int kTurnsForASoundToPass = 12;
constexpr int kTurnsASoundIsRemembered = 3;
constexpr int kQuietWork = 2;
constexpr int kTurnsWaitedPerCell = 3;
constexpr int kLeadTooShortToWait = 3;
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
    if (is_on_watch(monster) && !is_monk(monster))
      least = std::min(least, distance(cell, monster.pos));
  }
  return least;
}

int noise_of_next_move(const Scene& now) {
  const Dir dir = dir_toward(now.here(), now.route.front()).value_or(Dir::North);
  return now.heist.steps[index_of(dir)].noise;
}

bool reaches_unseen_walker(const Scene& now, const Grid<std::int8_t>& volumes) {
  for (const Pos cell : volumes.bounds()) {
    const bool is_fresh = now.turns_since(now.notes.heard[cell]) < kTurnsASoundIsRemembered;
    if (is_fresh && volumes[cell] >= 0 && !now.view.sight[cell].in_sight) return true;
  }
  return false;
}

// To wherever the nearest sentry would hear it that is farthest from the way ahead.
Choice toss_coin_past_sentry(const Scene& now) {
  const PlayerView& view = now.view;
  const auto sentry = std::ranges::find_if(view.monsters, is_on_watch);
  if (sentry == view.monsters.end() || sentry->noticed != Noticed::Nothing) return {};
  const Trick lure = now.is_offered(Trick::Peal) ? Trick::Peal : Trick::Toss;
  if (!now.is_offered(lure) || now.heist.turns_to_chime == 0) return {};
  Choice toss;
  int farthest = distance_from_route(now, sentry->pos);
  for (const Pos cell : square_around(sentry->pos, kCoinIsHeardWithin).overlap(view.map.bounds())) {
    const int gap = distance_from_route(now, cell);
    if (gap <= farthest || !is_ground(view.map[cell]) || !can_throw_to(now, cell)) continue;
    farthest = gap;
    toss = Act{lure, cell};
  }
  return toss;
}

}  // namespace

Rank rank_of_refuge(const Scene& now, Pos cell) {
  const Pos ahead =
      now.route.empty() ? now.here() : now.route[std::min<std::size_t>(2, now.route.size() - 1)];
  const int room = now.risks[cell] == Risk::Watched ? distance_from_watch(now, cell) : 0;
  return {thing_at(cell, now.view.traps) != nullptr ? 1 : 0, static_cast<int>(now.risks[cell]),
          kind_of(now.view.map[cell]).hides ? 0 : 1, -room, distance_squared(cell, ahead)};
}

std::optional<Pos> safest_step(const Scene& now) {
  const PlayerView& view = now.view;
  std::optional<Pos> best;
  for (const Dir dir : kAllDirs) {
    const bool vaults = now.heist.steps[index_of(dir)].vaults;
    const Pos cell = now.here() + offset_of(dir) * (vaults ? 2 : 1);
    if (!vaults && !can_walk(view.map, now.here(), dir)) continue;
    if (thing_at(cell, view.monsters) != nullptr) continue;
    if (!best || rank_of_refuge(now, cell) < rank_of_refuge(now, *best)) best = cell;
  }
  return best;
}

// It keeps its bargains.
Choice rob(const Scene& now) {
  const bool is_tempted = now.skills.gold && now.risks[now.here()] < Risk::Watched;
  for (const MonsterView& monster : now.view.monsters) {
    if (monster.friendly || monster.mood == Mood::Angered) continue;
    if (!now.is_offered(Trick::Steal, monster.pos)) continue;
    if (is_tempted) return Act{Trick::Steal, monster.pos};
  }
  return {};
}

// It raises the alarm, so only one who is about to find the thief is felled.
Choice fell(const Scene& now) {
  const bool is_exposed = now.risks[now.here()] >= Risk::Watched;
  for (const MonsterView& monster : now.view.monsters) {
    if (!now.can_reach(monster) || !monster.unaware || monster.friendly) continue;
    if (monster.is_warden || monster.heros_attack.most < monster.hp) continue;
    if (monster.side != Allegiance::Watch) continue;
    if (!is_up(monster) && now.risks[now.here()] == Risk::Threatened) continue;
    const bool is_a_danger = monster.noticed != Noticed::Nothing || (is_up(monster) && is_exposed);
    if (is_a_danger || now.manner.fells_all) return step_to(now, monster.pos);
  }
  return {};
}

// A monk who has heard one noise hunts at the next, and soon gives up if there is none. In the
// Belfry, any footstep may be a monk's.
Choice keep_still(const Scene& now) {
  if (!now.manner.hears || now.is_bold() || now.is_hunted() || now.route.empty()) return {};
  if (now.heist.house != GuildHouse::Belfry || now.risks[now.here()] == Risk::Threatened) return {};
  const Grid<std::int8_t> volumes =
      earshot(now.view.map, end_of_next_move(now), noise_of_next_move(now));
  const bool is_patient = now.turns_since(now.notes.headway) < kTurnsForAMonkToPass;
  for (const MonsterView& monster : now.view.monsters) {
    if (!is_monk(monster) || !is_on_watch(monster) || volumes[monster.pos] < 0) continue;
    if (monster.mood == Mood::Angered) return {};
    if (monster.noticed == Noticed::Hero || is_patient) return Wait{};
  }
  const bool is_free_to_wait =
      now.turns_since(now.notes.headway) < kTurnsForASoundToPass && now.lead[now.here()] == kFar;
  return is_free_to_wait && reaches_unseen_walker(now, volumes) ? Choice(Wait{}) : Choice();
}

// Loud work is worth a short wait, and a longer one where it carries far.
Choice wait_for_din(const Scene& now) {
  if (!now.manner.hears || !is_at_work(now) || now.is_bold() || now.heat[now.here()] > 0) return {};
  const int noise = noise_of_next_move(now);
  const bool is_soon = now.heist.turns_to_chime <= (noise - kQuietWork) * kTurnsWaitedPerCell;
  return noise > kQuietWork && is_soon && now.risks[now.here()] == Risk::None ? Choice(Wait{})
                                                                              : Choice();
}

// It waits, or leaves its work, for a gaze to pass. A glimpse from afar starts no hunt.
Choice keep_out_of_sight(const Scene& now) {
  if (now.is_bold() || now.is_hunted() || now.heist.has_flame) return {};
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
  if (now.lead[now.here()] <= kLeadTooShortToWait) return {};
  const bool is_barred = turns_held_up >= kTurnsForARoundToPass &&
                         now.turns_since(now.notes.tossed) > kTurnsBetweenCoins;
  return (is_barred ? toss_coin_past_sentry(now) : Choice()).value_or(Wait{});
}

}  // namespace rl::thief
