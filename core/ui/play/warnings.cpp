#include "ui/play/warnings.hpp"

#include "base/text.hpp"
#include "ui/play/interrupt_watch.hpp"

namespace rl::ui {
namespace {

std::optional<std::string> warning_about_rock(const PlayerView& view) {
  const HeroView& hero = view.hero;
  const int left = hero.hp - hero.phasing_toll;
  if (left <= 0) return "A turn in rock would kill you.";
  if (left > hero.phasing_toll) return std::nullopt;
  return fmt::format("A turn in rock would leave you {} HP. Another would kill you.", left);
}

std::optional<std::string> warning_about_ground(Pos cell, const PlayerView& view) {
  // Whoever is in a cloud already must be free to hurry out through it.
  const CloudView* here = thing_at(view.hero.pos, view.clouds);
  const CloudView* there = thing_at(cell, view.clouds);
  if (there != nullptr && (here == nullptr || here->cloud != there->cloud))
    return fmt::format("That step leads into {}.", kind_of(there->cloud).name);

  const std::vector<Condition>& conditions = view.hero.conditions;
  const bool floats = std::count(conditions.begin(), conditions.end(), Condition::Levitating) > 0;
  if (const TrapView* trap = thing_at(cell, view.traps); trap != nullptr && !floats)
    return fmt::format("That step leads onto {}.", with_article(trap->name));
  if (walking_tires(view) && view.hero.hp == 1) return "That step could cost your last HP.";
  return std::nullopt;
}

std::optional<std::string> warning_about_step(Dir dir, bool through_rock, const PlayerView& view) {
  const Pos to = view.hero.pos + dir;
  if (!view.map.contains(to) || thing_at(to, view.monsters) != nullptr) return std::nullopt;
  if (is_diagonal(dir) && !view.mode->features.diagonals) return std::nullopt;
  if (through_rock && kind_of(view.map[to]).solid) return warning_about_rock(view);
  if (!through_rock && !can_fly(view.map, view.hero.pos, dir)) return std::nullopt;
  return warning_about_ground(to, view);
}

}  // namespace

std::optional<std::string> warning_about(const Command& command, const PlayerView& view) {
  if (view.hero.invulnerable) return std::nullopt;
  const bool in_rock = view.map[view.hero.pos] == Terrain::Wall;
  if (const auto* move = std::get_if<Move>(&command))
    return warning_about_step(move->dir, in_rock, view);
  if (const auto* phase = std::get_if<Phase>(&command))
    return warning_about_step(phase->dir, view.mode->features.phasing, view);
  const bool lingers =
      std::holds_alternative<Wait>(command) || std::holds_alternative<Search>(command);
  // Where it is the walking that costs, standing still is free.
  return in_rock && lingers && !walking_tires(view) ? warning_about_rock(view) : std::nullopt;
}

}  // namespace rl::ui
