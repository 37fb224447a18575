#include <algorithm>

#include "bots/heist/habits.hpp"

namespace rl::thief {
namespace {

constexpr int kPocketMoney = 50;
constexpr int kHpOfBread = 2;
constexpr int kRushInReserve = 14;
constexpr int kRushToSpare = 20;
constexpr int kTurnsWaryOfWatch = 6;
constexpr int kTurnsWaryOfGloam = 4;

bool is_worth_buying(const Scene& now, char key) {
  if (key == kHealing) return true;
  if (key == kBankSome) return now.view.hero.gold >= kPocketMoney;
  return !now.notes.bought_boon;
}

bool is_at_work(const Scene& now) {
  if (now.route.empty()) return false;
  const Terrain terrain = now.view.map[now.route.front()];
  if (terrain == Terrain::LockedDoor) return now.held("iron_key") == nullptr;
  return terrain == Terrain::Coffer || terrain == Terrain::Bell || terrain == Terrain::Gate;
}

bool would_rather_be_lit(const Scene& now) {
  const PlayerView& view = now.view;
  if (now.turns_since(now.notes.met_gloam) < kTurnsWaryOfGloam) return true;
  if (is_at_work(now) && std::ranges::none_of(view.monsters, is_on_watch))
    return !view.hero.veiled || view.sight[now.here()].light.band == 0;
  if (now.turns_since(now.notes.had_to_hide) < kTurnsWaryOfWatch) return false;
  if (now.heist.alarm > 0 || !now.skills.gold) return false;
  if (!view.hero.veiled) return now.heist.rush > kRushInReserve;
  const bool is_in_dark_room =
      view.sight[now.here()].light.band == 0 && view.map[now.here()] != Terrain::Door;
  return is_in_dark_room && now.heist.rush > kRushToSpare;
}

}  // namespace

Choice decline(const Scene& now) { return now.view.question ? Choice(Answer{false}) : Choice(); }

// The fence's healing, then a boon, then the bank. Of anyone else, the first terms.
Choice haggle(const Scene& now) {
  if (!now.view.question) return {};
  const auto& choices = now.view.question->choices;
  for (const char key : {kHealing, 'A', kBankSome}) {
    const auto choice = std::ranges::find(choices, key, &QuestionView::Choice::key);
    if (choice == choices.end() || choice->price > now.view.hero.gold) continue;
    if (!is_at_fence(now.view) || is_worth_buying(now, key)) return Choose{key};
  }
  return decline(now);
}

// Not if it is only passing over them.
Choice leave_by_stairs(const Scene& now) {
  if (now.here() != now.notes.stairs || !now.notes.is_leaving) return {};
  return Descend{};
}

Choice snatch_prize(const Scene& now) {
  return now.here() == now.heist.prize_at ? Choice(PickUp{}) : Choice();
}

Choice eat_if_hurt(const Scene& now) {
  const HeroView& hero = now.view.hero;
  if (!now.skills.consumables || hero.hp + kHpOfBread > hero.max_hp) return {};
  if (now.risks[now.here()] != Risk::None) return {};
  const auto food = std::ranges::find(now.view.pack, Category::Food, &PackItemView::category);
  return food != now.view.pack.end() ? Choice(Use{food->slot}) : Choice();
}

Choice keep_lit(const Scene& now) {
  return now.view.hero.veiled && now.heist.rush > 1 ? Choice(ToggleVeil{}) : Choice();
}

// Veiling takes no time, but unveiling takes a turn.
Choice tend_light(const Scene& now) {
  const bool wants_light = !now.skills.stealth || (now.skills.light && would_rather_be_lit(now));
  if (!wants_light) return now.view.hero.veiled ? Choice() : Choice(ToggleVeil{});
  const bool is_pressed =
      now.risks[now.here()] == Risk::Threatened && now.turns_since(now.notes.met_gloam) > 0;
  return is_pressed ? Choice() : keep_lit(now);
}

Choice press_on(const Scene& now) {
  return now.route.empty() ? Choice() : step_to(now, now.route.front());
}

Choice step_to(const Scene& now, Pos cell) {
  const std::optional<Dir> dir = dir_toward(now.here(), cell);
  return dir ? Choice(Move{*dir}) : Choice();
}

Pos end_of_next_move(const Scene& now) {
  if (now.route.empty()) return now.here();
  const Pos next = now.route.front();
  return is_at_work(now) || thing_at(next, now.view.monsters) != nullptr ? now.here() : next;
}

}  // namespace rl::thief
