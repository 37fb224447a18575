#include <algorithm>

#include "bots/heist/habits.hpp"

// The cutpurse's and the lamplighter's own tricks. A peal is with the other lures and stuns, and a
// loan with whatever it pays for.
namespace rl::thief {
namespace {

constexpr std::size_t kLongestFlit = 3;
constexpr int kLightOfLamp = 3;
constexpr int kRushWorthALamp = 16;

bool lights_a_gaze_ahead(const Scene& now, Pos lamp) {
  for (std::size_t i = 0; i < std::min(now.route.size(), kLongestFlit); ++i) {
    const Pos cell = now.route[i];
    if (now.risks[cell] == Risk::Watched && distance(cell, lamp) <= kLightOfLamp) return true;
  }
  return false;
}

}  // namespace

// As far along the route as is safe.
Choice flit_along_route(const Scene& now, Risk worst) {
  const std::vector<Pos>& targets = now.targets_of(Trick::Flit);
  for (std::size_t steps = std::min(now.route.size(), kLongestFlit); steps > 1; --steps) {
    const Pos cell = now.route[steps - 1];
    if (now.risks[cell] <= worst && std::ranges::count(targets, cell) > 0)
      return Act{Trick::Flit, cell};
  }
  return {};
}

Choice flit_past(const Scene& now) {
  const Pos next = end_of_next_move(now);
  const bool is_worth_it = now.is_hunted() || now.risks[next] >= Risk::Watched;
  if (!is_worth_it) return {};
  return flit_along_route(now, now.is_hunted() ? Risk::Watched : Risk::SoonWatched);
}

// Out of a tight spot, whichever way that is.
Choice flit_clear(const Scene& now) {
  std::optional<Pos> best;
  for (const Pos cell : now.targets_of(Trick::Flit)) {
    if (now.risks[cell] == Risk::Threatened) continue;
    if (!best || rank_of_refuge(now, cell) < rank_of_refuge(now, *best)) best = cell;
  }
  return best ? Choice(Act{Trick::Flit, *best}) : Choice();
}

// For the dark, or for the rush.
Choice beckon_flame(const Scene& now) {
  if (!now.skills.light || now.risks[now.here()] >= Risk::Watched || now.heist.has_flame) return {};
  const bool is_low = now.heist.rush + kRushWorthALamp <= now.heist.most_rush;
  const bool is_hurt =
      now.has_boon("flame_eater") && now.view.hero.hp < now.view.hero.max_hp && !now.is_hunted();
  for (const Pos lamp : now.targets_of(Trick::Beckon)) {
    if (now.view.map[lamp] == Terrain::Lamp &&
        (is_low || is_hurt || lights_a_gaze_ahead(now, lamp)))
      return Act{Trick::Beckon, lamp};
  }
  return {};
}

}  // namespace rl::thief
