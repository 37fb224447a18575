#include "ui/speech/observer.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "ui/play/awareness.hpp"
#include "ui/play/fixtures.hpp"
#include "ui/play/heading.hpp"
#include "ui/play/names.hpp"
#include "ui/play/status.hpp"
#include "ui/speech/transcript.hpp"

namespace rl::ui {
namespace {

constexpr int kMostNewLandmarks = 5;
constexpr int kTurnsCountedDown = 5;
constexpr int kTurnsBetweenReminders = 10;

// Only in a passage, where the walls decide the way. Empty in the open.
std::string ways_out_of_passage(const PlayerView& view) {
  const Pos hero = view.hero.pos;
  std::vector<std::string_view> ways;
  for (const Dir dir : kAllDirs) {
    if (!can_walk(view.map, hero, dir)) continue;
    if (is_diagonal(dir)) return {};
    ways.push_back(compass_name(dir));
  }
  if (ways.empty()) return {};
  return fmt::format("{} {}.", ways.size() == 1 ? "The only way is" : "Ways lead",
                     listed(ways, "and"));
}

std::string spoken_state_of(const MonsterView& monster, const Context& context) {
  if (is_person(monster, *context.view)) return {};
  const std::string state = ", " + in_words(state_of(monster, context.theme));
  return state + conduct_in_words(monster, state);
}

// A thief knows every door on arrival, and is told of each as it comes into sight.
bool is_only_on_the_plan(Pos cell, const PlayerView& view) {
  const Terrain terrain = view.map[cell];
  return view.heist && (terrain == Terrain::Door || is_barrier(terrain)) &&
         !view.sight[cell].in_sight;
}

}  // namespace

void Observer::note(const Event& event) {
  if (const auto* death = std::get_if<Death>(&event)) told_.gone.emplace_back(death->kind);
  if (const auto* departure = std::get_if<Departure>(&event))
    told_.gone.emplace_back(departure->kind);
  if (std::holds_alternative<OnStairs>(event)) told_.stairs = true;
}

void Observer::report(const Context& context, Speech& speech) {
  const PlayerView& view = *context.view;
  report_chapter(view, speech);
  report_monsters(context, speech);
  report_health(view.hero, speech);
  report_footing(view, speech);
  report_hazards(view, speech);
  report_landmarks(view, speech);
  lookout_.report(view, speech);
  hero_ = view.hero.pos;
  told_ = {};
}

void Observer::report_chapter(const PlayerView& view, Speech& speech) {
  if (!view.chapter) return;
  const ChapterView& now = *view.chapter;
  const ChapterView before = std::exchange(chapter_, now).value_or(ChapterView{});
  // On arriving, the game may have said it already.
  const std::string task = in_words(now.task);
  if (now.task != before.task && !task.empty() && std::ranges::count(speech, task) == 0)
    speech.push_back(task);
  if (!now.turns_left || now.turns_left == before.turns_left) return;
  const int turns = *now.turns_left;
  const auto stretch_of = [](int left) { return (left - 1) / kTurnsBetweenReminders; };
  if (!before.turns_left || turns <= kTurnsCountedDown ||
      stretch_of(turns) != stretch_of(*before.turns_left))
    speech.push_back(turns_left_in_words(turns));
}

// The view does not say which monster is which, so each is taken for the nearest of its name.
void Observer::report_monsters(const Context& context, Speech& speech) {
  const PlayerView& view = *context.view;
  std::vector<Sighting> before = std::exchange(monsters_, {});
  Speech news;
  for (const MonsterView& monster : view.monsters) {
    const Sighting now = {std::string(monster.name), std::string(monster.kind),
                          spoken_state_of(monster, context), monster.pos};
    const auto unlikeness = [&now](const Sighting& old) {
      return std::pair(old.name != now.name, distance(old.pos, now.pos));
    };
    const auto old = std::min_element(before.begin(), before.end(), [&](auto& a, auto& b) {
      return unlikeness(a) < unlikeness(b);
    });
    const bool is_new = old == before.end() || old->name != now.name;
    const bool matters = awareness_of(monster).alertness == Alertness::Hunting ||
                         distance(now.pos, view.hero.pos) == 1 ||
                         (view.heist && !is_new && old->pos != now.pos);
    if (is_new || old->state != now.state) {
      const std::string name = fmt::format("{}{}{}", now.name, is_new ? " in view" : "", now.state);
      news.push_back(pointed_out({name, now.pos}, view));
    } else if (matters && (old->pos != now.pos || hero_ != view.hero.pos)) {
      news.push_back(pointed_out({now.name, now.pos}, view));
    }
    if (!is_new) before.erase(old);
    monsters_.push_back(now);
  }
  for (const Sighting& gone : before) {
    if (std::ranges::count(told_.gone, gone.kind) == 0)
      news.push_back(capitalised(fmt::format("{} out of view.", gone.name)));
  }
  speech.insert(speech.end(), news.begin(), news.end());
}

void Observer::report_health(const HeroView& hero, Speech& speech) {
  if (std::exchange(hp_, hero.hp) == hero.hp) return;
  const std::string_view warning = is_low(hero.hp, hero.max_hp) ? ", low" : "";
  speech.push_back(fmt::format("HP {} of {}{}.", hero.hp, hero.max_hp, warning));
}

void Observer::report_footing(const PlayerView& view, Speech& speech) {
  const Terrain footing = view.map[view.hero.pos];
  const bool is_told = footing == Terrain::StairsDown && told_.stairs;
  if (std::exchange(footing_, footing) != footing && !is_told) {
    const std::string_view name =
        footing == Terrain::Wall ? "solid rock" : terrain_name(footing, view);
    speech.push_back(capitalised(fmt::format("{} here.", name)));
  }
  const std::string ways = ways_out_of_passage(view);
  if (std::exchange(ways_, ways) == ways) return;
  if (!ways.empty()) {
    speech.push_back(ways);
  } else if (is_ground(footing)) {
    speech.emplace_back("The way opens out.");
  }
}

// Each when it is first seen, and again at every step beside it.
void Observer::report_hazards(const PlayerView& view, Speech& speech) {
  const Landmarks before = std::exchange(hazards_, known_hazards(view));
  for (const Landmark& hazard : hazards_) {
    const auto alike = [&](const Landmark& other) { return other.name == hazard.name; };
    const bool is_new = std::count_if(before.begin(), before.end(), alike) <
                        std::count_if(hazards_.begin(), hazards_.end(), alike);
    const bool has_moved =
        hero_ != view.hero.pos || std::count(before.begin(), before.end(), hazard) == 0;
    if (is_new || (has_moved && distance(hazard.pos, view.hero.pos) <= 1))
      speech.push_back(pointed_out({"beware, " + hazard.name, hazard.pos}, view));
  }
}

void Observer::report_landmarks(const PlayerView& view, Speech& speech) {
  int count = 0;
  const auto mention = [&](const Landmark& landmark) {
    if (landmark.pos != view.hero.pos && ++count <= kMostNewLandmarks)
      speech.push_back(pointed_out(landmark, view));
  };
  for (const Landmarks& landmarks : {known_exits(view), known_items(view)}) {
    for (const Landmark& landmark : landmarks) {
      if (std::count(mentioned_.begin(), mentioned_.end(), landmark.pos) > 0) continue;
      if (is_only_on_the_plan(landmark.pos, view)) continue;
      mentioned_.push_back(landmark.pos);
      mention(landmark);
    }
  }

  // These are told again whenever they change.
  const Landmarks before = std::exchange(fixtures_, known_barriers(view));
  for (Landmark& part : known_machinery(view)) fixtures_.push_back(std::move(part));
  std::erase_if(fixtures_, [&](const Landmark& fixture) {
    return is_only_on_the_plan(fixture.pos, view) && std::ranges::count(before, fixture) == 0;
  });
  for (const Landmark& fixture : fixtures_) {
    if (std::ranges::count(before, fixture) == 0) mention(fixture);
  }
  if (count > kMostNewLandmarks)
    speech.push_back(fmt::format("And {} more.", count - kMostNewLandmarks));
}

}  // namespace rl::ui
