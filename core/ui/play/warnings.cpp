#include "ui/play/warnings.hpp"

#include <algorithm>

#include "base/flood.hpp"
#include "base/text.hpp"
#include "protocol/aim.hpp"
#include "ui/play/interrupt_watch.hpp"
#include "ui/play/names.hpp"
#include "ui/play/sneaking.hpp"

namespace rl::ui {
namespace {

using Warning = std::optional<std::string>;

Warning warning_about_rock(const PlayerView& view) {
  const HeroView& hero = view.hero;
  const int left = hero.hp - hero.phasing_toll;
  if (left <= 0) return "A turn in rock would kill you.";
  if (left > hero.phasing_toll) return std::nullopt;
  return fmt::format("A turn in rock would leave you {} HP. Another would kill you.", left);
}

// kUnreached if there is none within the turns that the hero can count on.
int steps_to_ground(Pos from, const PlayerView& view) {
  const auto can_step = [&](Pos cell, Dir dir) { return can_fly(view.map, cell, dir); };
  const Distances steps = flood(view.map.size(), from, can_step, 2 * kWaningTurns);
  int least = kUnreached;
  for (const Pos cell : square_around(from, 2 * kWaningTurns).overlap(steps.bounds())) {
    if (is_ground(view.map[cell])) least = std::min<int>(least, steps[cell]);
  }
  return least;
}

// For a turn that ends at `cell`. Until floating wanes, the hero knows only that it has not begun
// to.
Warning warning_about_chasm(Pos cell, const PlayerView& view) {
  const HeroView& hero = view.hero;
  if (!kind_of(view.map[cell]).bottomless || !hero.has(Condition::Levitating)) return std::nullopt;
  const auto waning = std::ranges::find(hero.waning, Condition::Levitating, &Waning::condition);
  const int turns = waning != hero.waning.end() ? waning->turns : kWaningTurns + 1;
  const int steps = steps_to_ground(cell, view);
  const int turns_per_step = hero.has(Condition::Slowed) ? 2 : 1;
  if (steps * turns_per_step < turns || steps < steps_to_ground(hero.pos, view))
    return std::nullopt;
  return waning != hero.waning.end()
             ? "You would sink into the chasm before you could reach firm ground."
             : "That is too far from firm ground, should you start to sink.";
}

Warning warning_about_staying(const PlayerView& view) {
  // Where it is the walking that costs, standing still is free.
  if (is_inside_rock(view)) return walking_tires(view) ? std::nullopt : warning_about_rock(view);
  if (view.hero.harm_from_air >= view.hero.hp) return "Another turn here would kill you.";
  return warning_about_chasm(view.hero.pos, view);
}

Warning warning_about_ground(Pos cell, const PlayerView& view) {
  // Whoever is in a cloud already must be free to hurry out through it.
  const CloudView* here = thing_at(view.hero.pos, view.clouds);
  const CloudView* there = thing_at(cell, view.clouds);
  if (there != nullptr && is_harmless(there->cloud)) there = nullptr;
  if (there != nullptr && (here == nullptr || here->cloud != there->cloud))
    return fmt::format("That step leads into {}.", kind_of(there->cloud).name);
  if (there != nullptr && view.hero.harm_from_air >= view.hero.hp)
    return fmt::format("Another turn in {} would kill you.", kind_of(there->cloud).name);

  const TrapView* trap = thing_at(cell, view.traps);
  if (trap != nullptr && !view.hero.has(Condition::Levitating))
    return fmt::format("That step leads onto {}.", with_article(trap->name));
  if (walking_tires(view) && view.hero.hp == 1) return "That step could cost your last HP.";
  return warning_about_chasm(cell, view);
}

Warning warning_about_staggering(const PlayerView& view) {
  const HeroView& hero = view.hero;
  if (!hero.has(Condition::Confused) || is_inside_rock(view)) return std::nullopt;
  for (const Dir dir : kAllDirs) {
    if (!can_fly(view.map, hero.pos, dir)) continue;
    if (kind_of(view.map[hero.pos + dir]).bottomless && !hero.has(Condition::Levitating))
      return "You are confused, and could stagger into the chasm.";
    const CloudView* puff = thing_at(hero.pos + dir, view.clouds);
    if (puff != nullptr && puff->cloud == Cloud::Fire && !hero.has(Condition::Burning))
      return "You are confused, and could stagger into the fire.";
  }
  return std::nullopt;
}

std::string warning_about_hitting(const MonsterView& monster) {
  return fmt::format("That would hit {}, who is no enemy.", definite_name(monster));
}

Warning warning_about_step(Dir dir, bool through_rock, const PlayerView& view) {
  const Pos to = view.hero.pos + dir;
  if (!view.map.contains(to)) return std::nullopt;
  if (is_diagonal(dir) && !view.mode->features.diagonals) return std::nullopt;
  if (Warning warning = warning_about_staggering(view)) return warning;

  if (const MonsterView* monster = thing_at(to, view.monsters)) {
    if (monster->stands_apart || monster->talks || is_inside_rock(view)) return std::nullopt;
    if (monster->friendly && view.heist) return warning_about_ground(to, view);  // They swap.
    return monster->friendly ? warning_about_hitting(*monster) : warning_about_staying(view);
  }
  if (kind_of(view.map[to]).warded) return std::nullopt;  // The hero will not be in it.
  if (through_rock && kind_of(view.map[to]).solid) return warning_about_rock(view);
  if (!through_rock && !can_fly(view.map, view.hero.pos, dir)) return std::nullopt;
  return warning_about_ground(to, view);
}

Warning warning_about_shot(Pos target, int range, bool rebounds, const PlayerView& view) {
  if (is_inside_rock(view)) return std::nullopt;  // It will be refused.
  const std::vector<Pos> path = flight_path(view.map, view.hero.pos, target, range);
  for (const Pos cell : path) {
    const MonsterView* monster = thing_at(cell, view.monsters);
    if (monster == nullptr) continue;
    return monster->friendly ? warning_about_hitting(*monster) : warning_about_staying(view);
  }
  if (rebounds && target != view.hero.pos && 2 * std::ssize(path) < range)
    return "The bolt would come back off the wall at you.";
  return warning_about_staying(view);
}

Warning warning_about_zap(const Zap& zap, const PlayerView& view) {
  const auto wand = std::ranges::find(view.pack, zap.item, &PackItemView::slot);
  if (wand == view.pack.end() || !wand->aimed) return std::nullopt;
  return warning_about_shot(zap.target, wand->rebounds ? kBoltRange : kRayRange, wand->rebounds,
                            view);
}

// Drinking and reading are left out, as they are the usual ways out of trouble.
bool spends_turn_in_place(const Command& command, const PlayerView& view) {
  if (std::holds_alternative<ToggleVeil>(command)) return view.hero.veiled;
  return is_one_of<Wait, Search, Equip, Unequip, Drop, PickUp, Act>(command);
}

}  // namespace

std::optional<std::string> warning_about(const Command& command, const PlayerView& view) {
  if (view.hero.invulnerable) return std::nullopt;
  if (Warning warning = warning_about_blows(command, view)) return warning;
  if (const auto* move = std::get_if<Move>(&command))
    return warning_about_step(move->dir, is_inside_rock(view), view);
  if (const auto* phase = std::get_if<Phase>(&command))
    return warning_about_step(phase->dir, view.mode->features.phasing, view);
  if (const auto* zap = std::get_if<Zap>(&command)) return warning_about_zap(*zap, view);
  if (const auto* thrown = std::get_if<Throw>(&command)) {
    const int range = std::min(distance(view.hero.pos, thrown->target), kThrowingRange);
    return warning_about_shot(thrown->target, range, false, view);
  }
  return spends_turn_in_place(command, view) ? warning_about_staying(view) : std::nullopt;
}

}  // namespace rl::ui
