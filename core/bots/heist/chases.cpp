#include <algorithm>

#include "bots/heist/habits.hpp"

namespace rl::thief {
namespace {

constexpr int kHeavyBlow = 3;
constexpr int kTurnsOfStandoff = 4;
constexpr int kTurnsOfDodging = 8;
constexpr int kTurnsUntilHeedless = 250;

bool is_winding_up(const MonsterView& monster) { return monster.doing == "about to strike"; }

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

// Against the Gloam a bare rush is trick enough.
bool calls_for_a_trick(const Scene& now, const MonsterView& hunter) {
  return distance(hunter.pos, now.here()) <= 2 &&
         (hunter.side == Allegiance::Watch || !hunter.has_eyes || now.view.hero.veiled);
}

// On the one who would hit hardest, of those that there is a trick for.
Choice trick_a_hunter(const Scene& now) {
  Choice best;
  int worst = 0;
  for (const MonsterView& monster : now.view.monsters) {
    if (!is_after_hero(monster) || !calls_for_a_trick(now, monster)) continue;
    const int danger = monster.its_attack.most + (now.can_reach(monster) ? 1 : 0);
    const Choice trick = danger > worst ? play_a_trick(now, monster) : Choice();
    if (!trick) continue;
    best = trick;
    worst = danger;
  }
  return best;
}

int distance_from_hunters(const Scene& now, Pos cell) {
  int least = kFar;
  for (const MonsterView& monster : now.view.monsters) {
    if (is_after_hero(monster)) least = std::min(least, distance(cell, monster.pos));
  }
  return least;
}

bool is_cornered_at(const Scene& now, Pos cell) {
  return std::ranges::none_of(kAllDirs, [&](Dir dir) {
    return can_walk(now.view.map, cell, dir) &&
           distance_from_hunters(now, cell + dir) > distance_from_hunters(now, cell);
  });
}

Choice dodge(const Scene& now) {
  const std::optional<Pos> cell = safest_step(now);
  return cell && now.risks[*cell] != Risk::Threatened ? step_to(now, *cell) : Choice();
}

}  // namespace

Choice hit_back(const Scene& now) {
  const MonsterView* hunter = weakest_hunter(now);
  return hunter != nullptr ? step_to(now, hunter->pos) : Choice();
}

// Hunters can hold a doorway for good.
Choice force_a_way(const Scene& now) {
  if (now.turns_since(now.notes.broke_ground) < kTurnsUntilHeedless) return {};
  const Choice blow = hit_back(now);
  return blow ? blow : press_on(now);
}

bool is_heavy_blow_coming(const Scene& now) {
  return now.risks[now.here()] == Risk::Threatened &&
         std::ranges::any_of(now.view.monsters, is_winding_up);
}

Choice dodge_heavy_blow(const Scene& now) {
  if (!is_heavy_blow_coming(now)) return {};
  if (now.risks[end_of_next_move(now)] != Risk::Threatened) return press_on(now);
  if (Choice step = dodge(now)) return step;
  if (Choice flit = flit_clear(now)) return flit;
  const auto striker = std::ranges::find_if(now.view.monsters, is_winding_up);
  return play_a_trick(now, *striker);
}

// Stepping up to a heavy hitter and dodging back could go on for ever. One who has to come to the
// thief spends a turn on that.
Choice end_standoff(const Scene& now) {
  if (now.turns_since(now.notes.headway) < kTurnsOfStandoff) return {};
  if (now.risks[now.here()] == Risk::Threatened) return {};
  for (const MonsterView& monster : now.view.monsters) {
    const bool is_heavy = is_after_hero(monster) && monster.its_attack.most >= kHeavyBlow;
    if (!is_heavy || !calls_for_a_trick(now, monster)) continue;
    if (Choice trick = play_a_trick(now, monster)) return trick;
    if (!now.can_reach(monster) && now.view.turn % 3 == 0 && !now.is_backing_off()) return Wait{};
  }
  return {};
}

// There is no outrunning one, but it is no reason to stop for its master.
Choice turn_on_hound(const Scene& now) {
  const MonsterView* at_hand = weakest_hunter(now);
  if (at_hand == nullptr || at_hand->kind != "hound") return {};
  const auto is_close = [&](const MonsterView& other) {
    return is_after_hero(other) && other.kind != "hound" && distance(other.pos, now.here()) <= 2;
  };
  if (std::ranges::any_of(now.view.monsters, is_close)) return {};
  const Choice meat = throw_meat(now, *at_hand);
  return meat ? meat : hit_back(now);
}

// Each falls at a blow, and would give the thief away or rob it.
Choice swat_pest(const Scene& now) {
  if (now.risks[now.here()] == Risk::Threatened) return {};
  for (const MonsterView& monster : now.view.monsters) {
    const bool is_pest = monster.its_attack.most == 0 && !monster.friendly && is_up(monster) &&
                         monster.noticed == Noticed::Hero && monster.hp == 1;
    if (is_pest && now.can_reach(monster)) return step_to(now, monster.pos);
  }
  return {};
}

// Running costs nothing, so tricks are kept for a way that is cut off.
Choice break_away(const Scene& now) {
  const Choice blow = hit_back(now);
  const Pos next = end_of_next_move(now);
  const bool is_cut_off = now.risks[next] == Risk::Threatened || (blow && next == now.here());
  if (!is_cut_off) return {};
  const bool is_threatened = now.risks[now.here()] == Risk::Threatened;
  if (Choice flit = flit_along_route(now, Risk::Watched)) return flit;
  const bool may_dodge = is_threatened && now.turns_since(now.notes.headway) < kTurnsOfDodging;
  Choice step = may_dodge ? dodge(now) : Choice();
  if (step && !is_cornered_at(now, safest_step(now).value_or(now.here()))) return step;
  if (Choice flit = flit_clear(now); flit && is_threatened) return flit;
  if (Choice trick = trick_a_hunter(now)) return trick;
  if (step) return step;
  return blow || is_threatened || now.is_out_of_patience() ? blow : Choice(Wait{});
}

}  // namespace rl::thief
