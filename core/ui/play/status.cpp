#include "ui/play/status.hpp"

#include "base/text.hpp"
#include "ui/actions.hpp"
#include "ui/play/awareness.hpp"
#include "ui/widgets/panel.hpp"

namespace rl::ui {
namespace {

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

Line line_of(const Gauge& gauge, const Spacing& spacing, const Theme& theme) {
  const bool alarming =
      gauge.kind == Gauge::Kind::Health && gauge.second && is_low(gauge.value, *gauge.second);
  const Pen* pen = &theme.text;
  if (gauge.kind == Gauge::Kind::Gold) pen = &theme.gold;
  if (gauge.kind == Gauge::Kind::Health) pen = alarming ? &theme.danger : &theme.strong;

  std::string figure = gauge.text.empty() ? std::to_string(gauge.value) : gauge.text;
  if (gauge.second) figure += '/' + std::to_string(*gauge.second);
  if (alarming) figure += '!';

  Line line(spacing.short_labels ? gauge.short_label : gauge.label, theme.muted);
  line.add_gap(gauge.text.empty() ? spacing.after_label : 1).add(figure, *pen);
  return line;
}

Lines status_items(const Spacing& spacing, const Context& context) {
  Lines items;
  for (const Gauge& gauge : context.view->gauges)
    items.push_back(line_of(gauge, spacing, context.theme));
  append(items, conditions_of_hero(context));
  if (context.view->wizard) items.emplace_back("Wizard", context.theme.pen_of(Hue::Violet));
  return items;
}

// More rows than `room` has, if even the tightest spacing needs them.
Lines status_lines(Size room, const Context& context) {
  Lines rows;
  for (const Spacing& spacing : kSpacings) {
    rows = flowed(status_items(spacing, context), room.width, spacing.between);
    if (height_of(rows) <= room.height) break;
  }
  return rows;
}

// Names as many as fit, and counts the rest.
Line threat_line(const PlayerView& view, int columns, const Theme& theme) {
  constexpr int kGap = 3;
  constexpr int kRoomForCount = 5;
  Line line;
  std::size_t left = view.monsters.size();
  for (const MonsterView& monster : view.monsters) {
    Line threat;
    threat.add_gap(line.empty() ? 0 : kGap).add(monster.glyph, theme).add_gap(1);
    threat.add(monster.name, theme.text).add_gap(1).add(state_of(monster, theme));
    if (!view.mode->features.stealth && monster.max_hp > 1)
      threat.add(formatted(", {} HP", monster.hp), theme.text);
    if (monster.unaware && !monster.peaceful &&
        square_around(view.hero.pos, 1).contains(monster.pos)) {
      threat.add(": ", theme.muted).add(sneak_attack_label(theme));
    }
    const int needed = line.width() + threat.width() + (left > 1 ? kRoomForCount : 0);
    if (!line.empty() && needed > columns) return line.add(formatted("  +{}", left), theme.strong);
    line.add(threat);
    --left;
  }
  return line;
}

}  // namespace

int status_rows(Size usual, const Context& context) {
  return std::max(usual.height, height_of(status_lines({usual.width - 2, usual.height}, context)));
}

void draw_status(Canvas& canvas, const Rect& area, const Context& context) {
  const Rect inside = inset(area, 1);
  canvas.fill(area, context.theme.panel);
  canvas.write(inside, status_lines({inside.width, inside.height}, context));
}

void draw_threats(Canvas& canvas, const Rect& area, const Context& context) {
  constexpr int kGap = 3;
  const Theme& theme = context.theme;
  canvas.fill(area, theme.panel);
  Rect row = inset(area, 1);
  const Line stealth = stealth_line(*context.view, theme);
  if (row.height > 1) {
    canvas.write(take_bottom(row, 1), stealth);
  } else if (!stealth.empty()) {
    canvas.write(take_right(row, stealth.width() + kGap), stealth, Align::Right);
  }

  Line threats = threat_line(*context.view, row.width, theme);
  if (threats.empty()) threats.add("No enemy in sight", theme.muted);
  canvas.write(row, threats);
  if (context.touch || context.in_demo) return;  // The keys would be of no use.

  const int spare = row.width - threats.width() - kGap;
  const Lines prompts = flowed({prompt(context.keys.key_for("help"), "help", theme),
                                prompt(context.keys.key_for("commands"), "commands", theme)},
                               spare, 2);
  if (prompts.front().width() <= spare) canvas.write(row, prompts.front(), Align::Right);
}

Lines conditions_of_hero(const Context& context) {
  const Theme& theme = context.theme;
  const HeroView& hero = context.view->hero;
  Lines labels;
  if (hero.max_hp > 1 && is_low(hero.hp, hero.max_hp)) labels.emplace_back("LOW HP", theme.danger);
  if (hero.hunger != Hunger::Fed) {
    labels.emplace_back(capitalised(std::string(id_of(hero.hunger))),
                        hero.hunger == Hunger::Hungry ? theme.accent : theme.danger);
  }
  for (const Condition condition : hero.conditions) {
    labels.emplace_back(kind_of(condition).label, theme.news[index_of(kind_of(condition).tone)]);
  }
  if (hero.invulnerable) labels.emplace_back("Invulnerable", theme.news[index_of(Tone::Good)]);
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
