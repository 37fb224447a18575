#include <algorithm>
#include <tuple>

#include "bots/heist/habits.hpp"

namespace rl::thief {
namespace {

constexpr int kHpOfBread = 2;

// Whoever is in the way may yet move.
bool would_pick_a_fight(const Scene& now, Pos cell) {
  const MonsterView* other = thing_at(cell, now.view.monsters);
  if (other == nullptr || !now.careful || now.is_out_of_patience() || now.is_hunted()) return false;
  return other->side == Allegiance::Watch && !other->friendly && other->mood != Mood::Angered &&
         other->heros_attack.most < other->hp;
}

}  // namespace

// Not if it is only passing over them.
Choice leave_by_stairs(const Scene& now) {
  if (now.here() != now.notes.stairs || !now.notes.is_leaving || now.must_have_prize()) return {};
  return Descend{};
}

// One that is wired, only if it came for that.
Choice lift_prize(const Scene& now) {
  const bool is_meant =
      !now.careful || !now.heist.prize_is_wired || now.notes.came_to == now.here();
  return now.here() == now.heist.prize_at && is_meant ? Choice(PickUp{}) : Choice();
}

Choice eat_if_hurt(const Scene& now) {
  const HeroView& hero = now.view.hero;
  if (!now.skills.consumables || hero.hp + kHpOfBread > hero.max_hp) return {};
  if (now.risks[now.here()] != Risk::None || now.is_hunted()) return {};
  const auto food = std::ranges::find(now.view.pack, Category::Food, &PackItemView::category);
  return food != now.view.pack.end() ? Choice(Use{food->slot}) : Choice();
}

Choice press_on(const Scene& now) {
  if (now.route.empty()) return {};
  const Pos next = now.route.front();
  if (now.view.map[next] == Terrain::Wall)
    return Phase{dir_toward(now.here(), next).value_or(Dir::North)};
  if (now.careful && now.would_burn(next) && !now.would_burn(now.here())) return {};
  if (would_pick_a_fight(now, next)) return {};
  const bool lands_on_someone =
      distance(next, now.here()) > 1 && thing_at(next, now.view.monsters) != nullptr;
  return lands_on_someone ? Choice() : step_to(now, next);
}

// Each turn in there costs as much as a blow.
Choice leave_rock(const Scene& now) {
  if (now.view.map[now.here()] != Terrain::Wall) return {};
  std::optional<Pos> best;
  const auto rank = [&](Pos cell) {
    const bool is_back = now.turns_since(now.notes.trodden[cell]) <= 1;
    return std::tuple(is_back, now.heat[cell], rank_of_refuge(now, cell));
  };
  for (const Dir dir : kAllDirs) {
    const Pos cell = now.here() + dir;
    if (!is_ground(now.view.map[cell]) || thing_at(cell, now.view.monsters) != nullptr) continue;
    if (!best || rank(cell) < rank(*best)) best = cell;
  }
  return best ? step_to(now, *best) : Choice();
}

Choice step_to(const Scene& now, Pos cell) {
  const std::optional<Dir> dir = dir_toward(now.here(), cell);
  return dir ? Choice(Move{*dir}) : Choice();
}

bool is_at_work(const Scene& now) {
  if (now.route.empty()) return false;
  const Terrain terrain = now.view.map[now.route.front()];
  if (terrain == Terrain::LockedDoor) return now.held("iron_key") == nullptr;
  return terrain == Terrain::Coffer || terrain == Terrain::Bell || terrain == Terrain::Gate;
}

Pos end_of_next_move(const Scene& now) {
  if (now.route.empty()) return now.here();
  const Pos next = now.route.front();
  return is_at_work(now) || thing_at(next, now.view.monsters) != nullptr ? now.here() : next;
}

}  // namespace rl::thief
