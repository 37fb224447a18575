#include "ui/play/heist_bar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>

#include "base/text.hpp"
#include "ui/play/awareness.hpp"
#include "ui/play/icons.hpp"
#include "ui/play/interrupt_watch.hpp"
#include "ui/play/sneaking.hpp"
#include "ui/widgets/panel.hpp"

namespace rl::ui {
namespace {

constexpr int kBarGap = 2;

// One thing to say, in each of its wordings from the longest.
using Wordings = Lines;

// "Noise 1-3 (purse 1)"
Line noise_line(const PlayerView& view, const Theme& theme) {
  if (view.map[view.hero.pos] == Terrain::Wall) return stealth_line(view, theme);
  const auto [least, most] = noise_of_steps(view);
  Line line("Noise ", theme.muted);
  if (least < most) line.add(fmt::format("{}-", least), theme.text);
  line.add(std::to_string(most), most > 2 ? theme.accent : theme.text);
  if (view.heist->clink > 0 && most > 0)
    line.add(fmt::format(" (purse {})", view.heist->clink), theme.gold);
  return line;
}

void add_peril(std::vector<Wordings>& items, const PlayerView& view, const Theme& theme) {
  if (is_threatened(view.hero.pos, view)) {
    items.push_back({{"THREATENED: move!", theme.danger}, {"MOVE!", theme.danger}});
  } else if (is_watched(view.hero.pos, view)) {
    items.push_back({{"WATCHED: move!", theme.pen_of(Hue::Pink)}, {"MOVE!", theme.danger}});
  }
}

// "NE"
std::string initials_of(Dir dir) {
  const Pos way = offset_of(dir);
  std::string initials;
  if (way.y != 0) initials += way.y < 0 ? 'N' : 'S';
  if (way.x != 0) initials += way.x < 0 ? 'W' : 'E';
  return initials;
}

// The moves of a kind, named together.
struct Ways {
  std::string initials;
  std::vector<std::string_view> names;

  void add(std::string_view brief, std::string_view name) {
    (initials += initials.empty() ? "" : " ") += brief;
    names.push_back(name);
  }
  std::string in_words() const { return names.size() > 2 ? initials : listed(names, "or"); }
};

// Standing still and the plain steps that end in a blow. A bump tells of its own.
void add_blows(std::vector<Wordings>& items, const PlayerView& view, const Theme& theme) {
  Ways ways;
  std::map<int, Ways, std::greater<>> by_harm;
  const auto add = [&](int harm, std::string_view initials, std::string_view name) {
    if (harm == 0) return;
    ways.add(initials, name);
    by_harm[harm].add(initials, name);
  };
  add(verdict_on_staying(view).harm, "here", "here");
  for (const Dir dir : all_of<Dir>()) {
    if (!view.heist->steps[index_of(dir)].bump.empty()) continue;
    add(verdict_on_step(dir, view).value_or(Verdict{}).harm, initials_of(dir),
        bearing({}, offset_of(dir)));
  }
  if (by_harm.empty()) return;
  const int most = by_harm.begin()->first;
  Line each;
  for (const auto& [harm, alike] : by_harm)
    each.add(fmt::format("{}-{} HP: {}", each.empty() ? "" : ", ", harm, alike.initials),
             theme.danger);
  if (by_harm.size() > 1) {
    const std::string range = fmt::format("{}-{}", by_harm.rbegin()->first, most);
    return items.push_back({each, {fmt::format("{} HP: {}", range, ways.initials), theme.danger}});
  }
  // One who is threatened already has less need of the words than of room for the bumps.
  if (is_threatened(view.hero.pos, view)) return items.push_back({each});
  items.push_back(
      {{fmt::format("Would cost up to {} HP: {}", most, ways.in_words()), theme.danger}, each});
}

void add_watched_steps(std::vector<Wordings>& items, const PlayerView& view, const Theme& theme) {
  if (hunter_in_sight(view) != nullptr) return;
  Ways ways;
  for (const Dir dir : all_of<Dir>()) {
    if (view.heist->steps[index_of(dir)].bump.empty() &&
        verdict_on_step(dir, view).value_or(Verdict{}).seen)
      ways.add(initials_of(dir), bearing({}, offset_of(dir)));
  }
  if (ways.names.empty()) return;
  const Pen pen = theme.pen_of(Hue::Pink);
  items.push_back({{"Seen: " + ways.in_words(), pen}, {"Seen: " + ways.initials, pen}});
}

void add_bell_runner(std::vector<Wordings>& items, const Context& context) {
  const PlayerView& view = *context.view;
  const Theme& theme = context.theme;
  const auto runner = std::ranges::find_if(view.monsters, &MonsterView::runs_for_bell);
  if (runner == view.monsters.end()) return;
  const Line glyph = badge_of(*runner, context);
  items.push_back({Line(glyph).add(watchfulness_label(*runner, theme)),
                   Line(glyph).add("BELL!", theme.danger)});
}

// "east: hit the porter for 1, noise 7, -2 HP". What it would cost is the last thing to go.
Wordings bump_wordings(Dir dir, const PlayerView& view, const Theme& theme) {
  const StepView& step = view.heist->steps[index_of(dir)];
  const Verdict verdict = verdict_on_step(dir, view).value_or(Verdict{});
  Line cost;
  if (verdict.harm > 0) {
    cost.add(fmt::format(", -{} HP", verdict.harm), theme.danger);
  } else if (verdict.seen && thing_at(view.hero.pos + dir, view.monsters) == nullptr) {
    cost.add(", seen", theme.pen_of(Hue::Pink));
  }
  const auto worded = [&](std::string_view way, std::string_view deed, int noise) {
    Line line(fmt::format("{}: ", way), {.ink = theme.accent.ink});
    line.add(deed, theme.text);
    if (noise > 0) line.add(fmt::format(", noise {}", noise), theme.muted);
    return line.add(cost);
  };
  const std::string_view name = bearing({}, offset_of(dir));
  const std::string initials = initials_of(dir);
  const std::string verb = step.bump.substr(0, step.bump.find(' '));
  const std::string aside = step.bump.substr(std::min(step.bump.find(" ("), step.bump.size()));
  return {worded(name, step.bump, step.noise),        worded(initials, step.bump, step.noise),
          worded(initials, verb + aside, step.noise), worded(initials, step.bump, 0),
          worded(initials, verb + aside, 0),          worded(initials, verb, 0)};
}

// Those that are at someone come first.
void add_bumps(std::vector<Wordings>& items, const PlayerView& view, const Theme& theme) {
  for (const bool at_someone : {true, false}) {
    for (const Dir dir : kAllDirs) {
      const StepView& step = view.heist->steps[index_of(dir)];
      const Pos cell = view.hero.pos + dir;
      if (step.bump.empty() || (thing_at(cell, view.monsters) != nullptr) != at_someone) continue;
      items.push_back(bump_wordings(dir, view, theme));
    }
  }
}

void add_tolls(std::vector<Wordings>& items, const PlayerView& view, const Theme& theme) {
  for (const Dir dir : kAllDirs) {
    const int toll = view.heist->steps[index_of(dir)].toll;
    if (toll == 0) continue;
    const auto worded = [&](std::string_view way, const std::string& deed) {
      return Line(fmt::format("{}: ", way), {.ink = theme.accent.ink}).add(deed, theme.gold);
    };
    items.push_back({worded(bearing({}, offset_of(dir)), fmt::format("toll of {} gold", toll)),
                     worded(initials_of(dir), fmt::format("toll {}", toll))});
  }
}

// False if no offer is about anyone.
bool add_offer(std::vector<Wordings>& items, const Context& context) {
  const std::vector<Offer>& offers = context.view->heist->offers;
  if (offers.empty() || !offers.front().about) return false;
  std::string deed = offers.front().label;
  if (deed.front() >= 'A' && deed.front() <= 'Z') deed.front() += 'a' - 'A';
  const std::string key = context.host.touch ? "Act" : context.keys.key_for("act");
  const auto worded = [&](std::string_view words) {
    return Line(key + ": ", {.ink = context.theme.accent.ink})
        .add(words, context.theme.text)
        .as_button(Key{.character = U' '});
  };
  items.push_back({worded(deed), worded(deed.substr(0, deed.find(' ')))});
  return true;
}

void add_monsters(std::vector<Wordings>& items, const Context& context) {
  const Theme& theme = context.theme;
  for (const MonsterView& monster : context.view->monsters) {
    if (monster.runs_for_bell) continue;
    const Line glyph = badge_of(monster, context);
    const Line state = watchfulness_label(monster, theme);
    items.push_back(
        {Line(glyph).add(monster.name, theme.text).add_gap(1).add(state), Line(glyph).add(state)});
  }
}

std::vector<Wordings> bar_items(bool alone, const Context& context) {
  const PlayerView& view = *context.view;
  const Theme& theme = context.theme;
  std::vector<Wordings> items;
  add_peril(items, view, theme);
  add_blows(items, view, theme);
  if (alone) add_bell_runner(items, context);
  add_tolls(items, view, theme);
  add_bumps(items, view, theme);
  const bool names_key = alone && add_offer(items, context);
  add_watched_steps(items, view, theme);
  if (!alone) return items;
  if (context.offers_keys() && !names_key)
    items.push_back({prompt(context.keys.key_for("act"), "act", theme)});
  add_monsters(items, context);
  if (context.offers_keys()) items.push_back(context.standing_prompts);
  return items;
}

// In the longest wording that any row has room for, if any has.
void fit_into_bar(const Wordings& item, Lines& rows, const std::vector<int>& widths) {
  for (const Line& wording : item) {
    for (std::size_t row = 0; row < rows.size(); ++row) {
      const int gap = rows[row].empty() ? 0 : kBarGap;
      if (rows[row].width() + gap + wording.width() > widths[row]) continue;
      rows[row].add_gap(gap, Line::Voice::Pause).add(wording);
      return;
    }
  }
}

}  // namespace

void draw_heist_bar(Canvas& canvas, const Rect& area, bool alone, const Context& context) {
  const Theme& theme = context.theme;
  if (alone) canvas.fill(area, theme.panel);
  const Rect inside = inset(area, 1);
  Line corner = alone ? noise_line(*context.view, theme) : Line();
  // The prompts give way, but a mouse must always have a way to the commands.
  if (alone && context.has_mouse && !context.host.touch)
    corner.add_gap(1).add(Line(" Menu", theme.accent).as_button(Key{.code = Key::Code::Enter}));
  Lines rows(static_cast<std::size_t>(inside.height));
  std::vector<int> widths(rows.size(), inside.width);
  if (alone) widths.back() -= corner.width() + kBarGap;
  for (const Wordings& item : bar_items(alone, context)) fit_into_bar(item, rows, widths);
  canvas.write(inside, rows);
  canvas.write(row_of(inside, inside.height - 1), corner, Align::Right);
}

}  // namespace rl::ui
