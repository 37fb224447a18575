#include "ui/speech/lookout.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "ui/play/awareness.hpp"
#include "ui/play/job_words.hpp"
#include "ui/play/sneaking.hpp"
#include "ui/speech/places.hpp"
#include "ui/speech/transcript.hpp"

namespace rl::ui {
namespace {

std::string_view vault_name(Dir dir) {
  if (dir == Dir::North) return "a vault north";
  if (dir == Dir::South) return "a vault south";
  return dir == Dir::East ? "a vault east" : "a vault west";
}

// Of standing still and the steps that can be taken, those that end in `cells`, or the rest if that
// is much shorter to say. Empty if none does.
std::string moves_ending_in(const std::vector<Pos>& cells, const PlayerView& view) {
  const Pos hero = view.hero.pos;
  std::vector<std::string_view> inside;
  std::vector<std::string_view> outside;
  const auto sort_out = [&](Pos cell, std::string_view name) {
    (std::ranges::count(cells, cell) > 0 ? inside : outside).push_back(name);
  };
  sort_out(hero, "here");
  for (const Dir dir : all_of<Dir>()) {
    const MonsterView* met = thing_at(hero + dir, view.monsters);
    const bool is_free = met == nullptr || (met->friendly && !met->stands_apart);
    if (is_free && can_fly(view.map, hero, dir)) sort_out(hero + dir, compass_name(dir));
    if (view.heist->steps[index_of(dir)].vaults) sort_out(hero + dir + dir, vault_name(dir));
  }
  if (inside.empty()) return {};
  if (outside.empty()) return "here and every step";
  return inside.size() > 2 * outside.size() ? "all but " + listed(outside, "and")
                                            : listed(inside, "and");
}

std::string alarm_in_words(const HeistView& heist) {
  const std::string_view stage = kAlarmNames[heist.alarm];
  if (!heist.turns_to_next) return fmt::format("Alarm: {}.", stage);
  return fmt::format("Alarm: {}, and rises in {}.", stage, counted(*heist.turns_to_next, "turn"));
}

}  // namespace

void Lookout::report(const PlayerView& view, std::vector<std::string>& speech) {
  if (!view.heist) return;
  if (std::exchange(heard_, view.heist->heard) != view.heist->heard)
    speech.push_back(heard_.empty() ? "Nothing is heard now." : heard_in_words(view));

  // Last, since the next key depends on it.
  const std::vector<std::string> marks = marks_in_words(view);
  speech.insert(speech.end(), marks.begin(), marks.end());
  if (std::exchange(had_marks_, !marks.empty()) && marks.empty())
    speech.emplace_back("Every step is clear.");
}

std::vector<std::string> marks_in_words(const PlayerView& view) {
  std::vector<std::string> marks;
  if (const std::string moves = moves_ending_in(view.heist->watched, view); !moves.empty())
    marks.push_back(fmt::format("Watched: {}.", moves));
  if (const std::string moves = moves_ending_in(view.heist->threatened, view); !moves.empty())
    marks.push_back(fmt::format("Threatened: {}.", moves));
  return marks;
}

std::string heard_in_words(const PlayerView& view) {
  const Pos hero = view.hero.pos;
  std::vector<Pos> cells = view.heist->heard;
  std::ranges::stable_sort(cells, {}, [hero](Pos cell) { return distance_squared(hero, cell); });
  std::string words;
  for (const Pos cell : cells)
    words += (words.empty() ? "Heard: " : "; ") + offset_in_words(hero, cell);
  return words.empty() ? words : words + ".";
}

std::string conduct_in_words(const MonsterView& monster, std::string_view state) {
  std::string words;
  if (state.find(monster.doing) == std::string_view::npos)
    words = fmt::format(", {}", monster.doing);
  if (has_a_facing(monster)) words += fmt::format(", facing {}", compass_name(monster.facing));
  return words;
}

std::string step_in_words(Dir dir, const PlayerView& view) {
  const StepView& step = view.heist->steps[index_of(dir)];
  std::string noise = step.noise > 0 ? fmt::format("noise {}", step.noise) : "silent";
  if (step.toll > 0) noise += fmt::format(", toll {} gold", step.toll);
  if (step.vaults) {
    const std::string_view mark = mark_on(view.hero.pos + dir + dir, view);
    return fmt::format(" Move to {} and land 2 {}: {}, {}.", step.bump, compass_name(dir),
                       mark.empty() ? "clear" : mark, noise);
  }
  if (!step.bump.empty()) return fmt::format(" Move to {}, {}.", step.bump, noise);
  if (!can_fly(view.map, view.hero.pos, dir)) return {};
  const std::string_view mark = mark_on(view.hero.pos + dir, view);
  return mark.empty() ? fmt::format(" Step: {}.", noise)
                      : fmt::format(" Step: {}, {}.", mark, noise);
}

std::vector<std::string> heist_in_words(const PlayerView& view) {
  const HeistView& heist = *view.heist;
  std::vector<std::string> words = {alarm_in_words(heist), din_in_words(heist)};
  if (const int turns = turns_to_bailiff(heist); turns > 0)
    words.push_back(fmt::format("The Bailiff comes within {}.", counted(turns, "turn")));
  if (is_whole_heist(view)) {
    const HouseKind& house = kind_of(heist.house);
    words.push_back(fmt::format("{}, turn {}. {}", house.name, view.turn, house.rule));
  }
  for (const Line& ratings : ratings_in_reach(view, kDarkTheme))
    words.push_back(in_words(ratings) + ".");
  if (heist.has_flame) words.emplace_back("You carry the First Flame.");
  if (heist.debt > 0) words.push_back(fmt::format("You owe {} gold.", heist.debt));
  if (heist.banked > 0) words.push_back(fmt::format("Banked: {} gold.", heist.banked));
  if (heist.clink > 0)
    words.push_back(fmt::format("Your purse adds {} to each step.", heist.clink));
  if (heist.prize_at) words.push_back(pointed_out({prize_name(view), *heist.prize_at}, view));
  std::vector<std::string_view> boons;
  for (const BoonView& boon : heist.boons) boons.push_back(boon.name);
  if (!boons.empty()) words.push_back(fmt::format("Boons: {}.", listed(boons, "and")));
  return words;
}

}  // namespace rl::ui
