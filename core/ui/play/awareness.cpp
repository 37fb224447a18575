#include "ui/play/awareness.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "ui/play/house_marks.hpp"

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

bool is_asleep(const MonsterView& monster) {
  return std::ranges::count(monster.conditions, Condition::Asleep) > 0;
}

bool lies_still(const MonsterView& monster, const PlayerView& view) {
  return monster.mood == Mood::Resting || (view.heist && is_asleep(monster));
}

Line awareness_label(const MonsterView& monster, const Theme& theme) {
  const Awareness awareness = awareness_of(monster);
  const Pen heedless = monster.unaware ? theme.news[index_of(Tone::Good)] : theme.muted;
  const Pen by_alertness[] = {heedless, theme.gold, theme.danger};
  return {awareness.label, by_alertness[index_of(awareness.alertness)]};
}

Line sneak_attack_label(const Theme& theme) { return {"sneak attack!", theme.pen_of(Hue::Green)}; }

Line stealth_line(const PlayerView& view, const Theme& theme, bool brief) {
  const HeroView& hero = view.hero;
  if (view.map[hero.pos] == Terrain::Wall) {
    return {fmt::format("In rock: {} HP a turn", hero.phasing_toll), theme.danger};
  }
  if (!view.mode->features.stealth) return {};
  constexpr int kWidest = 36;
  Line line;
  line.reserve(kWidest);
  line.add(hero.veiled ? "Veiled" : "Lit", hero.veiled ? theme.pen_of(Hue::Blue) : theme.accent);
  line.add(": seen ", theme.muted).add(std::to_string(hero.visibility), theme.text);
  if (!brief) line.add(hero.visibility == 1 ? " cell off" : " cells off", theme.muted);
  line.add(", heard ", theme.muted).add(std::to_string(hero.noise), theme.text);
  return line;
}

bool is_watched(Pos cell, const PlayerView& view) {
  return view.heist && std::ranges::count(view.heist->watched, cell) > 0;
}

bool is_threatened(Pos cell, const PlayerView& view) {
  return view.heist && std::ranges::count(view.heist->threatened, cell) > 0;
}

bool is_urgent(char32_t sign) { return sign == U'!' || sign == kBellSign; }

char32_t sign_over(const MonsterView& monster) {
  if (is_asleep(monster)) return U'z';
  if (monster.side == Allegiance::Ally) return 0;
  if (monster.runs_for_bell) return kBellSign;
  if (monster.noticed == Noticed::Nothing || monster.noticed == Noticed::Foe) return 0;
  return monster.noticed == Noticed::Hero && monster.mood == Mood::Angered ? U'!' : U'?';
}

bool has_a_facing(const MonsterView& monster) {
  const char32_t sign = sign_over(monster);
  return monster.side == Allegiance::Watch && monster.has_eyes && sign != U'z' && sign != U'!';
}

Line watchfulness_label(const MonsterView& monster, const Theme& theme) {
  const char32_t sign = sign_over(monster);
  if (sign == kBellSign) return {"RUNNING FOR THE BELL", theme.danger};
  const Pen& calm = monster.unaware ? theme.news[index_of(Tone::Good)] : theme.muted;
  const Pen& roused = sign == U'!' ? theme.danger : theme.gold;
  const Pen& pen = sign == U'!' || sign == U'?' ? roused : calm;
  if (!monster.doing.empty()) return {monster.doing, pen};
  if (sign == U'z') return {"asleep", pen};
  if (monster.side == Allegiance::Ally) return {"on your side", pen};
  if (sign == U'?' && monster.noticed != Noticed::Trail) return {"suspicious", pen};
  return {awareness_of(monster).label, pen};
}

std::pair<int, int> noise_of_steps(const PlayerView& view) {
  std::optional<std::pair<int, int>> range;
  for (const Dir dir : kAllDirs) {
    const StepView& step = view.heist->steps[index_of(dir)];
    if (!step.bump.empty() || !can_fly(view.map, view.hero.pos, dir)) continue;
    const auto [least, most] = range.value_or(std::pair(step.noise, step.noise));
    range = {std::min(least, step.noise), std::max(most, step.noise)};
  }
  return range.value_or(std::pair(0, 0));
}

}  // namespace rl::ui
