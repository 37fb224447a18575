#include "ui/play/threats.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "ui/keys/actions.hpp"
#include "ui/play/awareness.hpp"
#include "ui/play/icons.hpp"
#include "ui/play/names.hpp"
#include "ui/play/status.hpp"
#include "ui/widgets/panel.hpp"

namespace rl::ui {
namespace {

constexpr int kThreatGap = 3;

// As fully as `columns` allow: the name goes first, since the letter tells it, and then the rest.
Line threat_of(const MonsterView& monster, int columns, const Context& context) {
  const PlayerView& view = *context.view;
  const Theme& theme = context.theme;
  if (is_person(monster, view)) {
    const Line named = badge_of(monster, context).add(monster.name, theme.text);
    return named.width() <= columns ? named : Line().add(monster.glyph, theme);
  }
  Line state = state_of(monster, theme);
  if (!view.mode->features.stealth && monster.max_hp > 1 && !monster.mirage)
    state.add(fmt::format(", {} HP", monster.hp), theme.text);
  if (monster.unaware && !monster.peaceful && square_around(view.hero.pos, 1).contains(monster.pos))
    state.add(": ", theme.muted).add(sneak_attack_label(theme));

  Line threat = badge_of(monster, context);
  const Line name = Line(monster.name, theme.text).add_gap(1);
  if (threat.width() + name.width() + state.width() <= columns) threat.add(name);
  return threat.add(threat.width() + state.width() <= columns ? state
                                                              : awareness_label(monster, theme));
}

std::vector<const MonsterView*> people_last(const PlayerView& view) {
  std::vector<const MonsterView*> monsters;
  for (const bool people : {false, true}) {
    for (const MonsterView& monster : view.monsters) {
      if (is_person(monster, view) == people) monsters.push_back(&monster);
    }
  }
  return monsters;
}

// Names as many as fit, and counts the rest.
Line threat_line(int columns, const Context& context) {
  const PlayerView& view = *context.view;
  const Theme& theme = context.theme;
  constexpr int kRoomForCount = 5;
  if (view.monsters.empty()) return {"No enemy in sight", theme.muted};
  Line line;
  line.reserve(columns);
  std::size_t left = view.monsters.size();
  for (const MonsterView* monster : people_last(view)) {
    const int room = columns - (left > 1 ? kRoomForCount : 0);
    const Line threat = threat_of(*monster, room, context);
    if (!line.empty() && line.width() + kThreatGap + threat.width() > room)
      return line.add(fmt::format("  +{}", left), theme.strong);
    line.add_gap(line.empty() ? 0 : kThreatGap).add(threat);
    --left;
  }
  return line;
}

}  // namespace

void draw_threats(Canvas& canvas, const Rect& area, const Context& context) {
  const Theme& theme = context.theme;
  canvas.fill(area, theme.panel);
  Rect row = inset(area, 1);
  const int menu_columns = context.has_mouse && !context.host.touch ? 5 : 0;
  const int room = row.height > 1 ? row.width - menu_columns : row.width / 2;
  Line stealth = stealth_line(*context.view, theme);
  if (stealth.width() > room) stealth = stealth_line(*context.view, theme, true);
  Rect second_row;
  if (row.height > 1) {
    second_row = take_bottom(row, 1);
    canvas.write(second_row, stealth);
  } else if (!stealth.empty()) {
    canvas.write(take_right(row, stealth.width() + kThreatGap), stealth, Align::Right);
  }

  Line threats = threat_line(row.width, context);
  const bool takes_keys = context.offers_keys();
  const Lines& prompts = context.standing_prompts;
  const auto fits = [&](const Line& line) {
    return threats.width() + kThreatGap + line.width() <= row.width;
  };
  // The prompts give way to threats, but a mouse must always have a way to the commands.
  if (takes_keys && context.has_mouse && !fits(prompts.front())) {
    const Line menu = Line(" Menu", theme.accent).as_button(Key{.code = Key::Code::Enter});
    canvas.write(take_right(second_row.empty() ? row : second_row, menu.width()), menu);
    threats = threat_line(row.width, context);
  }
  canvas.write(row, threats);
  const auto shown = std::find_if(prompts.begin(), prompts.end(), fits);
  if (takes_keys && shown != prompts.end()) canvas.write(row, *shown, Align::Right);
}

Lines standing_prompts(const Keymap& keys, const Theme& theme) {
  const Line help = prompt(keys.key_for("help"), "help", theme);
  Line both = help;
  both.add_gap(2, Line::Voice::Pause).add(prompt(keys.key_for("commands"), "commands", theme));
  return {both, help};
}

}  // namespace rl::ui
