#include "ui/play/thief_panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include <utility>
#include "base/text.hpp"
#include "ui/keys/actions.hpp"
#include "ui/play/awareness.hpp"
#include "ui/play/status.hpp"

namespace rl::ui {
namespace {

constexpr int kGaugeContrast = 450;
constexpr int kMostOffersAtHand = 2;

struct GaugeBar {
  std::string label;
  std::string figure;
  int value = 0;
  int most = 0;
  Color paper;
};

void draw_gauge_bar(Canvas& canvas, const Rect& row, const GaugeBar& bar, const Theme& theme) {
  const int most = std::max(bar.most, 1);
  const int filled = (std::clamp(bar.value, 0, most) * row.width + most - 1) / most;
  canvas.fill(row, theme.meter_empty);
  canvas.fill({row.x, row.y, filled, 1}, bar.paper, true);

  const Color over_full = legible(theme.strong.ink, bar.paper, kGaugeContrast, theme.page);
  Line words = Line(" " + bar.label, {});
  words.pad_to(row.width - 1 - static_cast<int>(bar.figure.size())).add(bar.figure, {});
  Pos at = {row.x, row.y};
  for (const Line::Letter& letter : words.letters()) {
    // Of the 16 colours, black alone can be read on every bar.
    const Color ink = at.x - row.x < filled ? with_stand_in(over_full, 0) : theme.strong.ink;
    canvas.write(at, letter.character, {.ink = ink});
    ++at.x;
  }
}

std::vector<GaugeBar> gauge_bars(const PlayerView& view, const Theme& theme) {
  const HeroView& hero = view.hero;
  const HeistView& heist = *view.heist;
  const int stages = static_cast<int>(std::size(kAlarmNames)) - 1;
  const int unease = (heist.alarm + 1) * heist.turns_per_stage - heist.turns_to_next.value_or(0);
  return {{"Health", fmt::format("{}/{}", std::max(hero.hp, 0), hero.max_hp), hero.hp, hero.max_hp,
           is_low(hero.hp, hero.max_hp) ? theme.meter_low : theme.meter_full},
          {"Rush", fmt::format("{}/{}", heist.rush, heist.most_rush), heist.rush, heist.most_rush,
           blend(theme.accent.ink, theme.page, 55)},
          {fmt::format("Alarm: {}", kAlarmNames[heist.alarm]),
           heist.turns_to_next ? std::to_string(*heist.turns_to_next) : "", unease,
           stages * heist.turns_per_stage, blend(theme.danger.ink, theme.meter_empty, 55)}};
}

// A fact and what it means, which goes on a row of its own if it must.
void add_fact(Lines& rows, int columns, const Line& fact, const Line& meaning) {
  const int gap = fact.width() + 2 + meaning.width() <= columns ? 2 : 1;
  append(rows, meaning.empty() ? Lines{fact} : flowed({fact, meaning}, columns, gap));
}

Line reach_of_steps(const PlayerView& view, const Theme& theme) {
  const auto [least, most] = noise_of_steps(view);
  if (most == 0) return {"silent", theme.muted};
  const std::string reach =
      least < most ? fmt::format("{}-{} cells", least, most) : counted(most, "cell");
  return {"carry " + reach, most > 2 ? theme.accent : theme.muted};
}

Lines thiefs_facts(int columns, const Context& context) {
  const Theme& theme = context.theme;
  const PlayerView& view = *context.view;
  const HeistView& heist = *view.heist;
  Lines rows;
  add_fact(rows, columns, {fmt::format("{} gold", view.hero.gold), theme.gold},
           {heist.clink > 0 ? fmt::format("it clinks +{}", heist.clink) : "", theme.accent});
  if (heist.banked > 0)
    add_fact(rows, columns, {fmt::format("{} banked", heist.banked), theme.gold}, {});
  if (view.hero.veiled) {
    const bool in_light = view.sight[view.hero.pos].light.band > 0;
    add_fact(rows, columns, {"Veiled", theme.pen_of(Hue::Blue)},
             in_light ? Line("in the light", theme.accent) : Line("in the dark", theme.muted));
  } else {
    add_fact(rows, columns, {"Lit", theme.accent}, {"seen from afar", theme.muted});
  }
  if (view.map[view.hero.pos] == Terrain::Wall) {
    append(rows, stealth_line(view, theme).wrapped(columns));
  } else {
    add_fact(rows, columns, {"Steps", theme.text}, reach_of_steps(view, theme));
  }
  add_fact(rows, columns, {"Clock", theme.text},
           heist.turns_to_chime > 0
               ? Line(fmt::format("strikes in {}", heist.turns_to_chime), theme.muted)
               : Line("STRIKING", theme.pen_of(Hue::Teal)));
  return rows;
}

}  // namespace

void draw_thief(Canvas& canvas, Rect& area, const Context& context) {
  for (const GaugeBar& bar : gauge_bars(*context.view, context.theme))
    draw_gauge_bar(canvas, take_top(area, 1), bar, context.theme);
  Lines rows = flowed(conditions_of_hero(context), area.width, 2);
  rows.emplace_back();
  append(rows, thiefs_facts(area.width, context));
  canvas.write(take_top(area, height_of(rows)), rows);
}

Lines deeds_at_hand(int columns, bool all, const Context& context) {
  if (context.host.filming || context.in_demo) return {};
  const Theme& theme = context.theme;
  const PlayerView& view = *context.view;
  const std::vector<Offer>& offers = view.heist->offers;
  const std::string act = context.host.touch ? "Act" : context.keys.key_for("act");
  const int indent = Line(act, {}).width() + 1;
  Lines rows;
  const auto add = [&](std::string_view action, std::string_view deed, const Pen& pen) {
    const std::vector<Key> keys = context.keys.bound_to(action_with_id(action));
    if (keys.empty()) return;
    Line row = Line(action == "act" ? act : context.keys.key_for(action), theme.accent).add_gap(1);
    for (const Line& words : Line(deed, pen).wrapped(columns - std::max(indent, row.width()))) {
      rows.push_back(row.pad_to(indent).add(words).as_button(keys.front()));
      row = {};
    }
  };
  int named = 0;
  std::string_view last;
  for (const Offer& offer : offers) {
    const bool is_new = offer.about && std::exchange(last, offer.label) != offer.label;
    if (is_new && named++ < kMostOffersAtHand) add("act", offer.label, theme.strong);
  }
  if (!all || context.host.touch) return rows;
  if (named == 0 && !offers.empty()) add("act", "Tricks, tools", theme.text);
  add("veil", view.hero.veiled ? "Unveil light" : "Veil light", theme.text);
  if (std::ranges::any_of(offers, [](const Offer& offer) { return offer.range > 0; }))
    add("throw", view.hero.gold > 0 ? "Toss a coin" : "Throw", theme.text);
  add("explore", "Explore", theme.text);
  return rows;
}

}  // namespace rl::ui
