#include "ui/play/status.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "ui/play/awareness.hpp"
#include "ui/play/job_words.hpp"
#include "ui/themes/decor.hpp"

namespace rl::ui {
namespace {

constexpr int kFewTurnsLeft = 10;

struct Spacing {
  bool short_labels = false;
  int after_label = 0;
  int between = 0;
};

// From the roomiest to the tightest. The first that fits is used.
constexpr Spacing kSpacings[] = {
    {.after_label = 1, .between = 3},
    {.after_label = 1, .between = 2},
    {.short_labels = true, .after_label = 1, .between = 2},
    {.short_labels = true, .between = 2},
    {.short_labels = true, .between = 1},
};

// A gauge, or with no label a condition. It is all ASCII, so it is measured without being set.
struct Reading {
  std::string label;
  std::string short_label;
  std::string figure;
  Pen pen;
  bool is_number = false;
  std::size_t short_figure = std::string::npos;  // How much of it goes with the short label.

  std::string_view figure_in(const Spacing& spacing) const {
    return std::string_view(figure).substr(0, spacing.short_labels ? short_figure : figure.size());
  }

  std::string_view label_in(const Spacing& spacing) const {
    return spacing.short_labels ? short_label : label;
  }

  int gap_in(const Spacing& spacing) const {
    if (label.empty()) return 0;
    return is_number ? spacing.after_label : 1;
  }

  int width_in(const Spacing& spacing) const {
    return static_cast<int>(label_in(spacing).size() + figure_in(spacing).size()) + gap_in(spacing);
  }
};

using Readings = std::vector<Reading>;

Reading reading_of(const Gauge& gauge, const Theme& theme) {
  const bool alarming =
      gauge.kind == Gauge::Kind::Health && gauge.second && is_low(gauge.value, *gauge.second);
  const Pen* pen = &theme.text;
  if (gauge.kind == Gauge::Kind::Gold) pen = &theme.gold;
  if (gauge.kind == Gauge::Kind::Health) pen = alarming ? &theme.danger : &theme.strong;

  std::string figure = gauge.text.empty() ? std::to_string(gauge.value) : gauge.text;
  if (gauge.second) (figure += '/') += std::to_string(*gauge.second);
  if (alarming) figure += '!';
  return {std::string(gauge.label), std::string(gauge.short_label), std::move(figure), *pen,
          gauge.text.empty()};
}

void add_conditions(Readings& readings, const Context& context) {
  const Theme& theme = context.theme;
  const HeroView& hero = context.view->hero;
  const auto add = [&](std::string_view text, const Pen& pen) {
    readings.push_back({.figure = std::string(text), .pen = pen});
  };
  if (hero.max_hp > 1 && is_low(hero.hp, hero.max_hp)) add("LOW HP", theme.danger);
  if (hero.hunger != Hunger::Fed) {
    add(capitalised(std::string(id_of(hero.hunger))),
        hero.hunger == Hunger::Hungry ? theme.accent : theme.danger);
  }
  for (const Condition condition : hero.conditions) {
    const ConditionKind& kind = kind_of(condition);
    const auto waning = std::ranges::find(hero.waning, condition, &Waning::condition);
    if (waning == hero.waning.end()) {
      add(kind.label, theme.news[index_of(kind.tone)]);
    } else {
      add(fmt::format("{} {}", kind.label, waning->turns), theme.danger);
    }
  }
  if (hero.invulnerable) add("Invulnerable", theme.news[index_of(Tone::Good)]);
}

void add_veil_and_din(Readings& readings, const PlayerView& view, const Theme& theme) {
  const HeistView& heist = *view.heist;
  const bool veiled = view.hero.veiled;
  const char* const bare = heist.has_flame ? "FLAME" : "Lit";
  readings.push_back(
      {.figure = veiled ? "Veiled" : bare, .pen = veiled ? theme.pen_of(Hue::Blue) : theme.accent});
  const std::string source = capitalised(std::string(heist.din.source));
  if (heist.turns_to_chime > 0) {
    readings.push_back({source, source, std::to_string(heist.turns_to_chime), theme.text});
  } else {
    readings.push_back(
        {.figure = fmt::format("COVER {}", heist.turns_of_chime), .pen = theme.pen_of(Hue::Teal)});
  }
}

// Its labels are never single letters, so when room is short it is the figures that give way.
void add_thiefs_gauges(Readings& readings, const Context& context) {
  const PlayerView& view = *context.view;
  const HeistView& heist = *view.heist;
  const Theme& theme = context.theme;
  for (const Gauge& gauge : view.gauges) {
    if (gauge.label == "Floor" && is_whole_heist(view)) {
      const std::string house = short_name_of(heist.house);
      readings.push_back({house, house.substr(0, house.find(' ')),
                          fmt::format("{}/{}", view.depth, heist.floors),
                          pen_of(heist.house, theme)});
      continue;
    }
    if (gauge.label == "Rush" && heist.has_flame) continue;
    Reading& reading = readings.emplace_back(reading_of(gauge, theme));
    reading.is_number = false;
    if (gauge.kind != Gauge::Kind::Health) reading.short_figure = reading.figure.find('/');
    if (gauge.kind != Gauge::Kind::Gold) continue;
    if (heist.banked > 0)
      readings.push_back({"Banked", "Bank", std::to_string(heist.banked), theme.gold});
    if (heist.debt > 0)
      readings.push_back({"Owed", "Owe", std::to_string(heist.debt), theme.danger});
  }
}

// What is in the bank changes nothing on a floor, so it is not worth a row of the map.
void spare_the_bank(Readings& readings, int columns) {
  const Spacing& tightest = kSpacings[std::size(kSpacings) - 1];
  int width = 0;
  for (const Reading& reading : readings) width += reading.width_in(tightest) + tightest.between;
  if (width >= columns)
    std::erase_if(readings, [](const Reading& reading) { return reading.label == "Banked"; });
}

Readings readings_of(const Context& context) {
  const Theme& theme = context.theme;
  Readings readings;
  readings.reserve(context.view->gauges.size() + (context.view->heist ? 5 : 1));
  if (context.view->heist) {
    add_thiefs_gauges(readings, context);
  } else {
    for (const Gauge& gauge : context.view->gauges) readings.push_back(reading_of(gauge, theme));
  }
  if (const auto& chapter = context.view->chapter; chapter && chapter->turns_left) {
    const int turns = *chapter->turns_left;
    readings.push_back({"Turns left", "Turns left", std::to_string(turns),
                        turns <= kFewTurnsLeft ? theme.danger : theme.accent});
  }
  if (context.view->heist) add_veil_and_din(readings, *context.view, theme);
  add_conditions(readings, context);
  if (context.practice && !context.practice->has_banner)
    readings.push_back({.figure = "Practice", .pen = theme.accent});
  if (context.view->wizard)
    readings.push_back({.figure = "Wizard", .pen = theme.pen_of(Hue::Violet)});
  if (context.view->heist) spare_the_bank(readings, context.window.width);
  return readings;
}

struct StatusFit {
  Spacing spacing;
  int rows = 0;
};

// More rows than `room` has, if even the tightest spacing needs them.
StatusFit fit_of(const Readings& readings, Size room) {
  StatusFit fit;
  for (const Spacing& spacing : kSpacings) {
    fit = {spacing};
    int used = room.width;
    for (const Reading& reading : readings) {
      used += spacing.between + reading.width_in(spacing);
      if (used <= room.width) continue;
      used = reading.width_in(spacing);
      ++fit.rows;
    }
    if (fit.rows <= room.height) break;
  }
  return fit;
}

Lines status_lines(Size room, const Context& context) {
  const Readings readings = readings_of(context);
  const Spacing spacing = fit_of(readings, room).spacing;
  Lines rows;
  for (const Reading& reading : readings) {
    if (rows.empty() ||
        rows.back().width() + spacing.between + reading.width_in(spacing) > room.width) {
      rows.emplace_back().reserve(room.width);
    } else {
      rows.back().add_gap(spacing.between, Line::Voice::Pause);
    }
    rows.back().add(reading.label_in(spacing), context.theme.muted);
    rows.back().add_gap(reading.gap_in(spacing)).add(reading.figure_in(spacing), reading.pen);
  }
  return rows;
}

}  // namespace

int status_rows(Size usual, const Context& context) {
  return std::max(usual.height, fit_of(readings_of(context), {usual.width - 2, usual.height}).rows);
}

void draw_status(Canvas& canvas, const Rect& area, const Context& context) {
  const Rect inside = inset(area, 1);
  canvas.fill(area, context.theme.panel);
  canvas.write(inside, status_lines({inside.width, inside.height}, context));
}

Lines conditions_of_hero(const Context& context) {
  Readings readings;
  add_conditions(readings, context);
  Lines labels;
  for (const Reading& reading : readings) labels.emplace_back(reading.figure, reading.pen);
  return labels;
}

Lines conditions_of(const MonsterView& monster, const Theme& theme) {
  Lines labels;
  for (const Condition condition : monster.conditions) {
    if (condition == Condition::Fleeing) continue;  // Its awareness says so.
    const ConditionKind& kind = kind_of(condition);
    std::string label(kind.label);
    label.front() += 'a' - 'A';
    // What is good for a monster is bad news.
    labels.emplace_back(label,
                        theme.news[index_of(kind.tone == Tone::Good ? Tone::Bad : Tone::Good)]);
  }
  return labels;
}

Line state_of(const MonsterView& monster, const Theme& theme) {
  Line line = awareness_label(monster, theme);
  for (const Line& label : conditions_of(monster, theme)) line.add(", ", theme.muted).add(label);
  return line;
}

}  // namespace rl::ui
