#include <algorithm>

#include "bots/descent/habits.hpp"
#include "bots/descent/wayfinder.hpp"
#include "bots/descent/worth.hpp"
#include "protocol/routes.hpp"

namespace rl {
namespace {

constexpr int kShortDetour = 12;
constexpr int kDeepestVault = 5;  // In cells of rock, counting its own floor until that is seen.
constexpr int kSearchRadius = 2;

bool is_discarded(const Situation& now, Pos cell) {
  const std::vector<Pos>& discards = now.notes.discards;
  return std::find(discards.begin(), discards.end(), cell) != discards.end();
}

// A vault's treasures must be picked up on purpose, and only one can be had.
const FloorItemView* best_offer(const Situation& now) {
  const FloorItemView* best = nullptr;
  for (const FloorItemView& item : now.view.items) {
    if (!item.left || is_discarded(now, item.pos) || !now.view.sight[item.pos].in_sight) continue;
    if (best == nullptr || worth_by_name(now, item.name) > worth_by_name(now, best->name))
      best = &item;
  }
  return best;
}

Choice take_offer(const Situation& now) {
  const FloorItemView* offer = best_offer(now);
  if (offer == nullptr) return std::nullopt;
  if (offer->pos == now.hero.pos) return PickUp{};
  return set_out(now, find_way_to(now, {.most_cost = kShortDetour}, offer->pos));
}

bool is_frontier(const Situation& now, Pos cell) {
  return is_ground(now.view.map[cell]) && !now.notes.trodden[cell] &&
         borders_unknown(now.view, cell);
}

// The way on always lies at the far end of a level.
int lag_of(const Situation& now, Pos cell) {
  const int width = now.view.map.width();
  return now.notes.entrance.x < width / 2 ? width - cell.x : cell.x;
}

// The nearest loot or unseen place, whichever comes first.
Choice explore(const Situation& now, Terms terms, bool hurried) {
  Grid<bool> loot(now.view.map.size());
  for (const FloorItemView& item : now.view.items) loot[item.pos] = loot[item.pos] || !item.left;
  const bool seeking = !hurried || !now.notes.stairs;
  if (!seeking) terms.most_cost = kShortDetour;
  const int berth = terms.rock > 0 || now.turns_here() > kTurnsOfPatience ? -1 : 2;
  const auto appeal = [&](Pos cell, int /*steps*/) -> std::optional<int> {
    const bool wanted = loot[cell] || (seeking && is_frontier(now, cell));
    if (!wanted || is_near_lair(now, cell, berth) || is_known_hazard(now.view, cell))
      return std::nullopt;
    if (!hurried || !seeking) return loot[cell] ? 0 : 4;
    return std::max(0, lag_of(now, cell) - (loot[cell] ? kShortDetour : 0)) / 2;
  };
  return set_out(now, find_way(now, terms, appeal));
}

Choice raid_vault(const Situation& now) {
  if (!now.skills.phasing || now.turns_here() > kTurnsOfPatience) return std::nullopt;
  for (const FloorItemView& item : now.view.items) {
    if (item.category != Category::Gold || now.view.map[item.pos] != Terrain::Unknown) continue;
    const std::optional<Way> way = find_way_to(now, {.rock = kDeepestVault}, item.pos);
    if (!way) continue;
    now.notes.resting = now.health() < 95;
    return now.notes.resting ? Wait{} : set_out(now, way);
  }
  return std::nullopt;
}

Choice visit_pedlar(const Situation& now) {
  if (!now.careful || !now.notes.pedlar || now.notes.has_traded) return std::nullopt;
  const Pos pedlar = *now.notes.pedlar;
  if (now.can_strike(pedlar)) {
    now.notes.has_traded = true;  // Unless he has something to sell.
    return Move{dir_toward(now.hero.pos, pedlar).value_or(Dir::North)};
  }
  return set_out(now, find_way_to(now, {}, pedlar));
}

Choice fetch_amulet(const Situation& now) {
  for (const FloorItemView& item : now.view.items) {
    if (item.category != Category::Amulet) continue;
    if (item.pos == now.hero.pos) return PickUp{};
    return set_out(now, find_way_to(now, {.by_guesswork = true}, item.pos));
  }
  return std::nullopt;
}

Choice take_stairs(const Situation& now, Terms terms) {
  if (!now.notes.stairs) return std::nullopt;
  if (now.hero.pos != now.notes.stairs)
    return set_out(now, find_way_to(now, terms, *now.notes.stairs));
  if (now.is(Condition::Levitating)) return Wait{};
  return now.recall.has_amulet ? Command(Ascend{}) : Descend{};
}

// Out of a vault, or a room behind a secret door.
Choice break_out(const Situation& now) {
  if (!now.skills.phasing) return std::nullopt;
  now.notes.resting = now.health() < 90;
  if (now.notes.resting) return Wait{};
  const Terms terms{.rock = kDeepestVault + 1};
  const Choice choice = take_stairs(now, terms);
  return choice ? choice : explore(now, terms, false);
}

Choice search_walls(const Situation& now) {
  Grid<bool>& searched = now.notes.searched;
  if (!searched[now.hero.pos]) {
    searched.fill(square_around(now.hero.pos, kSearchRadius - 1), true);
    return Search{};
  }
  const std::optional<Way> way = find_way(now, {}, [&](Pos cell, int /*steps*/) {
    return !searched[cell] && is_ground(now.view.map[cell]) ? std::optional(0) : std::nullopt;
  });
  if (!way) searched.fill(false);
  return set_out(now, way);
}

}  // namespace

Choice run_errands(const Situation& now) {
  const bool climbing = now.recall.has_amulet;
  if (climbing) return take_stairs(now, {.by_guesswork = true});
  if (now.is(Condition::Levitating) || now.is(Condition::Blind)) return Wait{};
  const bool hurried = is_in_a_hurry(now);
  Choice choice = fetch_amulet(now);
  if (!choice) choice = take_offer(now);
  if (!choice) choice = explore(now, {}, hurried);
  if (!choice && !hurried) choice = raid_vault(now);
  if (!choice) choice = visit_pedlar(now);
  if (!choice) choice = take_stairs(now, {.by_guesswork = false});
  if (!choice && !now.notes.lairs.empty()) {
    now.notes.lairs.clear();  // The only way on is past them.
    choice = explore(now, {}, hurried);
  }
  if (!choice) choice = explore(now, {}, false);
  if (!choice) choice = break_out(now);
  return choice ? choice : search_walls(now);
}

}  // namespace rl
