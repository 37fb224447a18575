#include <algorithm>

#include "bots/heist/habits.hpp"

// How the key of a house's last gate is got.
namespace rl::thief {
namespace {

constexpr int kStepsWhileHeLies = 3;
constexpr int kReachOfRushlight = 3;
constexpr int kRushToFaceDowager = 10;
constexpr int kMostLoansForAToll = 80;  // In gold.

Choice floor_warden(const Scene& now, const MonsterView& warden) {
  if (distance(now.here(), warden.pos) > kStepsWhileHeLies) return {};
  const PackItemView* tool = tool_for_a_warden(now);
  return tool != nullptr ? use_on(now, tool->kind, warden.pos) : Choice();
}

Choice pay_toll(const Scene& now, const MonsterView& warden) {
  if (Choice bribe = offer_bribe(now, warden)) return bribe;
  const int short_by = now.notes.price_asked_by(warden.kind) - now.view.hero.gold;
  const bool can_raise_it = short_by > 0 && short_by <= kMostLoansForAToll;
  return can_raise_it && now.is_offered(Trick::Borrow) && now.risks[now.here()] != Risk::Threatened
             ? Choice(Act{Trick::Borrow})
             : Choice();
}

// A flit is silent, so he does not turn round.
Choice flit_behind(const Scene& now, const MonsterView& warden) {
  if (!warden.unaware) return {};
  for (const Pos cell : now.targets_of(Trick::Flit)) {
    if (distance(cell, warden.pos) == 1 && now.risks[cell] == Risk::None &&
        !cuts_corner(now.view.map, cell, warden.pos))
      return Act{Trick::Flit, cell};
  }
  return {};
}

}  // namespace

const PackItemView* tool_for_a_warden(const Scene& now) {
  for (const std::string_view kind : kToolsThatFloor) {
    if (const PackItemView* tool = now.held(kind)) return now.skills.consumables ? tool : nullptr;
  }
  return nullptr;
}

bool would_cow_warden(const Scene& now) {
  if (!now.needs_gate_key() || now.heist.rush < (now.view.hero.veiled ? kRushToFaceDowager : 1))
    return false;
  return now.heist.house == GuildHouse::Ossuary && now.skills.light && now.notes.warden &&
         distance(*now.notes.warden, now.here()) <= kReachOfRushlight;
}

// By stealth if it can, and by gold if it must. Failing both, its route ends in a blow.
Choice get_gate_key(const Scene& now) {
  const auto warden = std::ranges::find_if(now.view.monsters, &MonsterView::is_warden);
  if (!now.needs_gate_key() || warden == now.view.monsters.end()) return {};
  const bool is_struck = now.risks[now.here()] == Risk::Threatened;
  if (now.is_offered(Trick::Steal, warden->pos) && !(is_struck && is_heavy_blow_coming(now)))
    return Act{Trick::Steal, warden->pos};
  const bool is_sought = !now.route.empty() && now.route.back() == warden->pos;
  if (!is_up(*warden) || (!is_sought && !is_after_hero(*warden))) return {};
  if (would_cow_warden(now) && !is_heavy_blow_coming(now)) return {};
  if (Choice use = floor_warden(now, *warden)) return use;
  if (Choice flit = flit_behind(now, *warden)) return flit;
  const bool is_quiet = now.noise_of_step_onto(now.here()) == 0;
  return warden->unaware && is_quiet && !now.is_bold() ? Choice() : pay_toll(now, *warden);
}

}  // namespace rl::thief
