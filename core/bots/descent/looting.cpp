#include <algorithm>

#include "bots/descent/exploring.hpp"
#include "bots/descent/worth.hpp"
#include "protocol/routes.hpp"

namespace rl {
namespace {

constexpr int kWorthALook = 5;  // Unseen cells.

constexpr int kDeepestVault = 5;  // In cells of rock, counting its own floor until that is seen.
constexpr int kHealthForRock = 95;
constexpr std::size_t kShortestCourse = 2;

bool is_discarded(const Situation& now, Pos cell) {
  return std::ranges::count(now.notes.discards, cell) > 0;
}

// A vault's treasures must be picked up on purpose, and only one can be had.
const FloorItemView* best_offer(const Situation& now) {
  const FloorItemView* best = nullptr;
  for (const FloorItemView& item : now.view.items) {
    if (!item.left || is_discarded(now, item.pos) || !now.view.sight[item.pos].in_sight) continue;
    if (best == nullptr || worth_of_kind(now, item) > worth_of_kind(now, *best)) best = &item;
  }
  return best;
}

Choice take_offer(const Situation& now) {
  const FloorItemView* offer = best_offer(now);
  if (offer == nullptr) return std::nullopt;
  if (offer->pos == now.hero.pos) return PickUp{};
  return set_out(now, find_way_to(now, {.most_cost = kShortDetour}, offer->pos));
}

Choice raid_vault(const Situation& now) {
  if (!now.skills.phasing || now.is_bold()) return std::nullopt;
  for (const FloorItemView& item : now.view.items) {
    if (item.category != Category::Gold || now.view.map[item.pos] != Terrain::Unknown) continue;
    const std::optional<Way> way = find_way_to(now, {.rock = kDeepestVault}, item.pos);
    if (!way) continue;
    now.notes.resting = now.health() < kHealthForRock;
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

Choice fetch_amulet(const Situation& now, Terms terms) {
  terms.by_guesswork = true;
  for (const FloorItemView& item : now.view.items) {
    if (item.category != Category::Amulet) continue;
    if (item.pos == now.hero.pos) return PickUp{};
    return set_out(now, find_way_to(now, terms, item.pos));
  }
  // Its chamber is at the heart of the last level.
  const Pos heart = now.view.map.bounds().centre();
  if (now.view.depth < kLastDepth || now.notes.visits[heart] > 0) return std::nullopt;
  return set_out(now, find_way_to(now, terms, heart));
}

Choice take_stairs(const Situation& now, Terms terms) {
  if (!now.notes.stairs) return std::nullopt;
  if (now.hero.pos != now.notes.stairs)
    return set_out(now, find_way_to(now, terms, *now.notes.stairs));
  if (now.is(Condition::Levitating)) return Wait{};
  return now.memory.has_amulet ? Command(Ascend{}) : Descend{};
}

// Out of a vault, or a room behind a secret door.
Choice break_out(const Situation& now) {
  if (!now.skills.phasing) return std::nullopt;
  now.notes.resting = now.health() < kHealthForRock && !now.is_bold() && !now.memory.has_amulet;
  if (now.notes.resting) return Wait{};
  const Terms terms{.rock = std::min(kDeepestVault + 1, rock_affordable(now, 1)),
                    .by_guesswork = now.memory.has_amulet};
  Choice choice = take_stairs(now, terms);
  if (!choice) choice = explore(now, terms, 0);
  if (!choice) choice = fetch_amulet(now, terms);
  return choice;
}

Choice pick_destination(const Situation& now) {
  if (now.memory.has_amulet) {
    if (Choice choice = take_stairs(now, {.by_guesswork = true})) return choice;
  }
  if (now.is(Condition::Levitating) || now.is(Condition::Blind)) return Wait{};
  const bool hurried = is_in_a_hurry(now);
  Choice choice = fetch_amulet(now, {});
  if (!choice) choice = take_offer(now);
  if (!choice) choice = explore(now, {}, kWorthALook);
  if (!choice && !hurried) choice = raid_vault(now);
  if (!choice) choice = visit_pedlar(now);
  if (!choice) choice = take_stairs(now, {});
  if (!choice) choice = explore(now, {}, 0);
  if (!choice) choice = break_out(now);
  return choice ? choice : search_walls(now);
}

// While this stays the same, there is no reason to think again about where to go.
std::array<std::size_t, 4> outlook_of(const Situation& now) {
  const bool goal_is_unseen =
      !now.notes.course.empty() && borders_unknown(now.view, now.notes.course.front());
  return {now.view.items.size(), now.view.traps.size(), now.notes.lairs.size(),
          goal_is_unseen ? 1U : 0U};
}

bool can_hold_course(const Situation& now) {
  const Way& course = now.notes.course;
  if (course.size() < kShortestCourse || now.notes.loot_outlook != outlook_of(now)) return false;
  const bool alone = now.view.monsters.empty() ||
                     distance(now.view.monsters.front().pos, now.hero.pos) > kShortDetour / 2;
  return alone && now.view.clouds.empty() && now.can_strike(course.back()) &&
         is_ground(now.view.map[course.back()]);
}

}  // namespace

Choice loot_and_explore(const Situation& now) {
  if (can_hold_course(now)) return step_to(now, now.notes.course.back());
  now.notes.course.clear();
  Choice choice = pick_destination(now);
  now.notes.loot_outlook = outlook_of(now);
  return choice;
}

}  // namespace rl
