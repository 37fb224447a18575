#include <algorithm>

#include "bots/heist/habits.hpp"
#include "protocol/aim.hpp"

// What a thief can spend to be rid of someone.
namespace rl::thief {
namespace {

constexpr int kThrowsReach = 7;
constexpr int kDartsReach = 5;
constexpr int kTurnsBetweenBargains = 10;
constexpr int kHpOfLastResort = 4;

bool has_eyes(const MonsterView& monster) {
  return monster.kind != "hound" && monster.kind != "bailiff";
}

bool can_be_dazzled(const MonsterView& monster) {
  return has_eyes(monster) && monster.kind != kWarden && monster.kind != "gaunt";
}

Choice throw_at(const Scene& now, std::string_view tool, const MonsterView& monster) {
  const PackItemView* held = now.held(tool);
  if (!now.skills.consumables || held == nullptr || !can_throw_to(now, monster.pos)) return {};
  return Throw{held->slot, monster.pos};
}

Choice offer_bribe(const Scene& now, const MonsterView& monster) {
  if (!now.skills.bribes || !now.is_offered(Trick::Bargain, monster.pos)) return {};
  if (now.turns_since(now.notes.refused) < kTurnsBetweenBargains) return {};
  return Act{Trick::Bargain, monster.pos};
}

Choice raise_smoke(const Scene& now, const MonsterView& hunter) {
  const PackItemView* pot = now.held("smoke_pot");
  const bool would_blind = hunter.side == Allegiance::Watch && has_eyes(hunter) &&
                           thing_at(now.here(), now.view.clouds) == nullptr;
  return now.skills.consumables && pot != nullptr && would_blind ? Choice(Use{pot->slot})
                                                                 : Choice();
}

}  // namespace

bool can_throw_to(const Scene& now, Pos cell) {
  const std::vector<Pos> path = lobbed_path(now.view.map, now.here(), cell, kThrowsReach);
  return !path.empty() && path.back() == cell;
}

Choice throw_meat(const Scene& now, const MonsterView& hunter) {
  const bool would_eat = hunter.side == Allegiance::Gloam || hunter.kind == "hound";
  return would_eat ? throw_at(now, "cut_of_meat", hunter) : Choice();
}

// What ends the chase comes before what only delays it. The dart is kept for the Tollmaster.
Choice play_a_trick(const Scene& now, const MonsterView& hunter) {
  if (Choice meat = throw_meat(now, hunter)) return meat;
  const bool is_last_resort = now.view.hero.hp <= kHpOfLastResort;
  if (hunter.kind == kWarden || (is_last_resort && hunter.kind != "bailiff")) {
    if (Choice dart = throw_at(now, "poppy_dart", hunter)) return dart;
  }
  if (hunter.kind != kWarden || is_last_resort) {
    if (Choice bribe = offer_bribe(now, hunter)) return bribe;
  }
  if (can_be_dazzled(hunter) && now.is_offered(Trick::Flare)) return Act{Trick::Flare};
  return raise_smoke(now, hunter);
}

// He can be robbed asleep, or from behind. Once he is hunting, it is safer to pay.
Choice get_gate_key(const Scene& now) {
  const auto warden = std::ranges::find(now.view.monsters, kWarden, &MonsterView::kind);
  if (!now.needs_gate_key() || warden == now.view.monsters.end() || !is_up(*warden)) return {};
  if (now.route.empty() || now.route.back() != warden->pos) return {};
  if (distance(now.here(), warden->pos) <= kDartsReach) {
    if (Choice dart = throw_at(now, "poppy_dart", *warden)) return dart;
  }
  return is_after_hero(*warden) ? offer_bribe(now, *warden) : Choice();
}

}  // namespace rl::thief
