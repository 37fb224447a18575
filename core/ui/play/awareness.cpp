#include "ui/play/awareness.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace rl::ui {

Awareness awareness_of(const MonsterView& monster) {
  const std::vector<Condition>& conditions = monster.conditions;
  if (std::count(conditions.begin(), conditions.end(), Condition::Fleeing) > 0) {
    return {"fleeing", Alertness::Wary};
  }
  if (monster.peaceful) return {"peaceful"};
  if (monster.noticed == Noticed::Sound) return {"heard something", Alertness::Wary};
  if (monster.noticed == Noticed::Trail) return {"searching", Alertness::Wary};
  if (monster.noticed == Noticed::Foe) return {"fighting", Alertness::Wary};
  if (monster.mood == Mood::Angered) return {"hunting", Alertness::Hunting};
  return {monster.mood == Mood::Resting ? "resting" : "unaware"};
}

Line awareness_label(const MonsterView& monster, const Theme& theme) {
  const Awareness awareness = awareness_of(monster);
  const Pen heedless = monster.unaware ? theme.news[index_of(Tone::Good)] : theme.muted;
  const Pen by_alertness[] = {heedless, theme.gold, theme.danger};
  return {awareness.label, by_alertness[index_of(awareness.alertness)]};
}

Line sneak_attack_label(const Theme& theme) { return {"sneak attack!", theme.pen_of(Hue::Green)}; }

Line stealth_line(const PlayerView& view, const Theme& theme) {
  const HeroView& hero = view.hero;
  if (view.map[hero.pos] == Terrain::Wall) {
    return {fmt::format("In rock: {} HP a turn", hero.phasing_toll), theme.danger};
  }
  if (!view.mode->features.stealth) return {};
  constexpr int kWidest = 26;
  Line line;
  line.reserve(kWidest);
  line.add(hero.veiled ? "Veiled" : "Lit", hero.veiled ? theme.pen_of(Hue::Blue) : theme.accent);
  line.add(": seen ", theme.muted).add(std::to_string(hero.visibility), theme.text);
  line.add(", heard ", theme.muted).add(std::to_string(hero.noise), theme.text);
  return line;
}

}  // namespace rl::ui
