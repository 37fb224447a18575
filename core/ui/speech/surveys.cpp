#include "ui/speech/surveys.hpp"

#include <algorithm>
#include <iterator>

#include "base/text.hpp"
#include "ui/play/advice.hpp"
#include "ui/play/awareness.hpp"
#include "ui/play/heading.hpp"
#include "ui/play/layout.hpp"
#include "ui/play/names.hpp"
#include "ui/play/sneaking.hpp"
#include "ui/play/status.hpp"
#include "ui/screens/screens.hpp"
#include "ui/speech/lookout.hpp"
#include "ui/speech/places.hpp"
#include "ui/speech/transcript.hpp"

namespace rl::ui {
namespace {

constexpr std::size_t kMostSurveyed = 12;
constexpr int kSurveyWidth = 60;

using Findings = std::vector<std::string>;

// In place of the log if it fits there, so that there is nothing to close.
Reply survey_reply(std::string_view title, Findings findings, const Context& context) {
  if (findings.size() > kMostSurveyed + 1) {
    findings[kMostSurveyed] = fmt::format("And {} more.", findings.size() - kMostSurveyed);
    findings.resize(kMostSurveyed + 1);
  }
  std::string all;
  for (const std::string& finding : findings) all += (all.empty() ? "" : " ") + finding;
  const Layout layout = layout_of(context);
  const Rect log = inset(layout.log, 1);
  const int rows = log.height - std::max(place_of_advice(layout, context).overlap(log).height, 0);
  if (height_of(Line(all, {}).wrapped(log.width)) <= rows) return {.hint = std::move(all)};

  auto write = [findings = std::move(findings)](int columns, const Context& now) {
    Lines lines;
    for (const std::string& finding : findings)
      append(lines, Line(finding, now.theme.text).wrapped(columns));
    return lines;
  };
  return {.open = page_screen(context, {.title = title, .widest = kSurveyWidth, .write = write})};
}

Findings directions_to_each(const Landmarks& landmarks, std::string_view if_none,
                            const PlayerView& view) {
  if (landmarks.empty()) return {std::string(if_none)};
  const Routes routes = Routes::stealthy(view);
  Findings findings;
  for (const Landmark& landmark : landmarks)
    findings.push_back(directions_to(landmark, view, routes));
  return findings;
}

std::string gauge_in_words(const Gauge& gauge) {
  if (!gauge.text.empty()) return fmt::format("{} {}", gauge.label, gauge.text);
  const std::string_view joint = gauge.kind == Gauge::Kind::Health ? " of " : "/";
  if (gauge.second) return fmt::format("{} {}{}{}", gauge.label, gauge.value, joint, *gauge.second);
  return fmt::format("{} {}", gauge.label, gauge.value);
}

// "East: 3 floor, then door."
std::string looking_along(Dir dir, const PlayerView& view) {
  const std::string heading = capitalised(std::string(compass_name(dir)));
  Pos cell = view.hero.pos + dir;
  const std::string first = name_at(cell, view);
  const bool is_bare = view.map.contains(cell) && first == terrain_name(view.map[cell], view);
  if (!is_bare || !is_ground(view.map[cell])) return fmt::format("{}: {}.", heading, first);
  if (cuts_corner(view.map, view.hero.pos, cell))
    return fmt::format("{}: {}, round a corner.", heading, first);

  int length = 0;
  for (; name_at(cell, view) == first; cell = cell + dir) ++length;
  return fmt::format("{}: {} {}, then {}.", heading, length, first, name_at(cell, view));
}

}  // namespace

Reply tell_status(const Context& context) {
  const PlayerView& view = *context.view;
  Findings findings = chapter_in_words(view);
  if (context.practice) findings.insert(findings.begin(), "Practice.");
  for (const Gauge& gauge : view.gauges) {
    // A heist's one gauge of words is the alarm, which is told in full below.
    if (!view.heist || gauge.text.empty()) findings.push_back(gauge_in_words(gauge) + ".");
  }

  Lines states = conditions_of_hero(context);
  states.push_back(stealth_line(view, context.theme));
  for (const Line& state : states) {
    if (!state.empty()) findings.push_back(in_words(state) + ".");
  }
  if (view.heist) std::ranges::move(heist_in_words(view), std::back_inserter(findings));
  return survey_reply("Status", std::move(findings), context);
}

Reply tell_threats(const Context& context) {
  const PlayerView& view = *context.view;
  Landmarks monsters;
  for (const MonsterView& monster : view.monsters) {
    if (is_person(monster, view)) continue;
    const std::string state = in_words(state_of(monster, context.theme));
    const std::string health = monster.mirage ? "" : fmt::format(", {} HP", monster.hp);
    const std::string pockets = monster.pockets.empty() ? "" : ", with " + monster.pockets;
    monsters.push_back({fmt::format("{}, {}{}{}{}", monster.name, state,
                                    conduct_in_words(monster, state), health, pockets),
                        monster.pos});
  }
  Findings findings = directions_to_each(monsters, "No enemy in sight.", view);
  if (view.heist) {
    std::ranges::move(marks_in_words(view), std::back_inserter(findings));
    if (!view.heist->heard.empty()) findings.push_back(heard_in_words(view));
  }
  for (const Landmark& hazard : known_hazards(view)) findings.push_back(pointed_out(hazard, view));
  return survey_reply("Threats", std::move(findings), context);
}

Reply tell_items(const Context& context) {
  const PlayerView& view = *context.view;
  Landmarks things;
  for (const MonsterView& monster : view.monsters) {
    if (is_person(monster, view)) things.push_back({std::string(monster.name), monster.pos});
  }
  for (const Landmarks& more : {known_items(view), known_machinery(view)})
    things.insert(things.end(), more.begin(), more.end());
  return survey_reply("Items", directions_to_each(things, "No item is known.", view), context);
}

Reply tell_exits(const Context& context) {
  const PlayerView& view = *context.view;
  Landmarks exits = known_exits(view);
  for (Landmark& barrier : known_barriers(view)) exits.push_back(std::move(barrier));
  if (view.heist) {  // Every door is known, so the far ones would crowd out a near lock.
    std::ranges::stable_sort(exits, {}, [&](const Landmark& exit) {
      return view.map[exit.pos] == Terrain::StairsDown ? -1
                                                       : distance_squared(view.hero.pos, exit.pos);
    });
  }
  return survey_reply("Exits", directions_to_each(exits, "No stairs or doors are known.", view),
                      context);
}

Reply tell_unexplored(const Context& context) {
  const PlayerView& view = *context.view;
  const Landmarks ways = unexplored_ways(view, Routes(view));
  return survey_reply("Unexplored", directions_to_each(ways, "No open way is unexplored.", view),
                      context);
}

Reply tell_surroundings(const Context& context) {
  const PlayerView& view = *context.view;
  Findings findings = {fmt::format("Here: {}.", name_at(view.hero.pos, view))};
  if (is_marked(view, view.hero.pos))
    findings.back() += fmt::format(" It is {}.", mark_on(view.hero.pos, view));
  for (const Dir dir : kAllDirs) {
    if (view.mode->features.diagonals || !is_diagonal(dir))
      findings.push_back(looking_along(dir, view) + (view.heist ? step_in_words(dir, view) : ""));
  }
  return survey_reply("Around you", std::move(findings), context);
}

}  // namespace rl::ui
