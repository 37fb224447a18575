#include <algorithm>

#include "bots/heist/habits.hpp"

namespace rl::thief {
namespace {

constexpr int kHeavyBlow = 3;
constexpr int kTurnsBetweenBargains = 10;
constexpr int kTurnsOfStandoff = 4;
constexpr int kTurnsOfDodging = 8;

// The one at hand that would fall soonest. Null if there is none.
const MonsterView* weakest_hunter(const Scene& now) {
  const MonsterView* weakest = nullptr;
  for (const MonsterView& monster : now.view.monsters) {
    if (!is_after_hero(monster) || !now.can_reach(monster) || monster.heros_attack.most == 0)
      continue;
    if (weakest == nullptr || monster.hp < weakest->hp) weakest = &monster;
  }
  return weakest;
}

bool can_be_dazzled(const MonsterView& monster) {
  return monster.kind != "hound" && monster.kind != "bailiff";
}

// Light, then money, then smoke.
Choice play_a_trick(const Scene& now, const MonsterView& hunter) {
  if (can_be_dazzled(hunter) && now.is_offered(Trick::Flare)) return Act{Trick::Flare};
  if (now.skills.bribes && now.is_offered(Trick::Bargain, hunter.pos) &&
      now.turns_since(now.notes.bargained) > kTurnsBetweenBargains)
    return Act{Trick::Bargain, hunter.pos};
  const PackItemView* pot = now.held("smoke_pot");
  const bool would_blind = hunter.side == Allegiance::Watch && can_be_dazzled(hunter) &&
                           thing_at(now.here(), now.view.clouds) == nullptr;
  if (now.skills.consumables && pot != nullptr && would_blind) return Use{pot->slot};
  return {};
}

}  // namespace

Choice hit_back(const Scene& now) {
  const MonsterView* hunter = weakest_hunter(now);
  return hunter != nullptr ? step_to(now, hunter->pos) : Choice();
}

// Hunters can hold a doorway for good.
Choice force_a_way(const Scene& now) {
  if (!now.is_desperate()) return {};
  const Choice blow = hit_back(now);
  return blow ? blow : press_on(now);
}

Choice dodge_heavy_blow(const Scene& now) {
  if (now.risks[now.here()] != Risk::Threatened) return {};
  const bool is_coming = std::ranges::any_of(now.view.monsters, [](const MonsterView& monster) {
    return monster.its_attack.most >= kHeavyBlow && monster.doing == "about to strike";
  });
  if (!is_coming) return {};
  if (now.risks[end_of_next_move(now)] != Risk::Threatened) return press_on(now);
  const std::optional<Pos> cell = safest_step(now);
  if (cell && now.risks[*cell] != Risk::Threatened) return step_to(now, *cell);
  return now.is_offered(Trick::Flare) ? Choice(Act{Trick::Flare}) : Choice();
}

// Stepping up to a heavy hitter and dodging back could go on for ever. One who has to come to the
// thief spends a turn on that.
Choice end_standoff(const Scene& now) {
  if (now.turns_since(now.notes.headway) < kTurnsOfStandoff) return {};
  if (now.risks[now.here()] == Risk::Threatened) return {};
  for (const MonsterView& monster : now.view.monsters) {
    const bool is_heavy = is_after_hero(monster) && monster.its_attack.most >= kHeavyBlow;
    if (!is_heavy || distance(monster.pos, now.here()) > 2) continue;
    if (Choice trick = play_a_trick(now, monster)) return trick;
    if (!now.can_reach(monster) && now.view.turn % 3 == 0) return Wait{};
  }
  return {};
}

// Nothing but a hound catches a thief who keeps running, so tricks are kept for a way that is cut
// off.
Choice break_away(const Scene& now) {
  const MonsterView* at_hand = weakest_hunter(now);
  if (at_hand != nullptr && at_hand->kind == "hound") return hit_back(now);
  const Pos next = end_of_next_move(now);
  const bool is_cut_off =
      now.risks[next] == Risk::Threatened || (at_hand != nullptr && next == now.here());
  if (!is_cut_off) return {};
  const auto hunter = std::ranges::find_if(now.view.monsters, is_after_hero);
  if (hunter != now.view.monsters.end() && distance(hunter->pos, now.here()) <= 2) {
    if (Choice trick = play_a_trick(now, *hunter)) return trick;
  }
  const bool can_wait = now.turns_since(now.notes.headway) < kTurnsOfDodging;
  if (now.risks[now.here()] != Risk::Threatened) {
    if (at_hand != nullptr) return hit_back(now);
    return now.is_bold() ? Choice() : Choice(Wait{});
  }
  const std::optional<Pos> cell = safest_step(now);
  if (can_wait && cell && now.risks[*cell] != Risk::Threatened) return step_to(now, *cell);
  return hit_back(now);
}

}  // namespace rl::thief
