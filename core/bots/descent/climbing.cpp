#include "bots/descent/arsenal.hpp"
#include "bots/descent/route_planner.hpp"

namespace rl {
namespace {

constexpr int kHealBelow = 50;
constexpr int kWeakFoe = 12;  // A heavy round of its blows.

// What the hunters could do to the hero after a step to this cell.
int blows_at(const Situation& now, Pos cell) {
  int blows = 0;
  for (const Foe& foe : now.hunters) {
    const Pos from = foe.monster->pos;
    if (distance(from, cell) <= 1 && !cuts_corner(now.view.map, from, cell))
      blows += heavy_round(foe);
  }
  return kind_of(now.view.map[cell]).solid ? 0 : blows;
}

Choice clear_the_way(const Situation& now, Pos next) {
  for (const MonsterView& monster : now.view.monsters) {
    const Foe foe{&monster, &repute_of(monster.kind)};
    const bool in_the_way =
        monster.pos == next || (distance(monster.pos, next) == 1 && monster.mood == Mood::Angered);
    if (!in_the_way || heavy_round(foe) <= kWeakFoe) continue;
    if (Choice choice = banish(now, monster)) return choice;
  }
  return std::nullopt;
}

}  // namespace

// With the Amulet there is nothing to gain by fighting, and more are always coming.
Choice run_with_amulet(const Situation& now) {
  if (!now.memory.has_amulet || !now.notes.stairs || !now.can_move()) return std::nullopt;
  if (now.hero.pos == now.notes.stairs) return Ascend{};
  const int rock = std::min(3, rock_affordable(now, now.hero.max_hp / 2));
  const std::optional<Way> way =
      find_way_to(now, {.rock = rock, .by_guesswork = true}, *now.notes.stairs);
  if (!way) return std::nullopt;

  Choice choice;
  if (blows_at(now, now.hero.pos) == 0) {
    if (now.health() < kHealBelow) choice = drink_healing(now);
    if (!choice && now.turns_here() == 0) choice = use_one_of(now, {"scroll.magic_mapping"});
  }
  const Pos next = way->back();
  if (!choice) choice = clear_the_way(now, next);
  if (choice) return choice;
  const bool blocked = thing_at(next, now.view.monsters) != nullptr && !now.hunters.empty();
  return blocked || 2 * blows_at(now, next) > now.hero.hp ? std::nullopt : set_out(now, way);
}

}  // namespace rl
