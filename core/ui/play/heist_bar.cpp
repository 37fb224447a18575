#include "ui/play/heist_bar.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "ui/play/awareness.hpp"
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

// Those that are at someone come first.
void add_bumps(std::vector<Wordings>& items, const PlayerView& view, const Theme& theme) {
  for (const bool at_someone : {true, false}) {
    for (const Dir dir : kAllDirs) {
      const StepView& step = view.heist->steps[index_of(dir)];
      const Pos cell = view.hero.pos + dir;
      if (step.bump.empty() || (thing_at(cell, view.monsters) != nullptr) != at_someone) continue;
      Line line(fmt::format("{}: ", bearing(view.hero.pos, cell)), {.ink = theme.accent.ink});
      line.add(step.bump, theme.text);
      if (step.noise > 0) {
        items.push_back({Line(line).add(fmt::format(", noise {}", step.noise), theme.muted), line});
      } else {
        items.push_back({line});
      }
    }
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

void add_monsters(std::vector<Wordings>& items, const PlayerView& view, const Theme& theme) {
  for (const MonsterView& monster : view.monsters) {
    const Line glyph = Line().add(monster.glyph, theme).add_gap(1);
    const Line state = watchfulness_label(monster, theme);
    items.push_back(
        {Line(glyph).add(monster.name, theme.text).add_gap(1).add(state), Line(glyph).add(state)});
  }
}

std::vector<Wordings> bar_items(const Context& context) {
  const PlayerView& view = *context.view;
  const Theme& theme = context.theme;
  std::vector<Wordings> items;
  add_peril(items, view, theme);
  add_bumps(items, view, theme);
  const bool names_key = add_offer(items, context);
  const bool takes_keys = !context.host.touch && !context.host.filming && !context.in_demo;
  if (takes_keys && !names_key)
    items.push_back({prompt(context.keys.key_for("act"), "act", theme)});
  add_monsters(items, view, theme);
  if (takes_keys) items.push_back(context.standing_prompts);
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

void draw_heist_bar(Canvas& canvas, const Rect& area, const Context& context) {
  const Theme& theme = context.theme;
  canvas.fill(area, theme.panel);
  const Rect inside = inset(area, 1);
  Line corner = noise_line(*context.view, theme);
  // The prompts give way, but a mouse must always have a way to the commands.
  if (context.has_mouse && !context.host.touch)
    corner.add_gap(1).add(Line(" Menu", theme.accent).as_button(Key{.code = Key::Code::Enter}));
  Lines rows(static_cast<std::size_t>(inside.height));
  std::vector<int> widths(rows.size(), inside.width);
  widths.back() -= corner.width() + kBarGap;
  for (const Wordings& item : bar_items(context)) fit_into_bar(item, rows, widths);
  canvas.write(inside, rows);
  canvas.write(row_of(inside, inside.height - 1), corner, Align::Right);
}

}  // namespace rl::ui
