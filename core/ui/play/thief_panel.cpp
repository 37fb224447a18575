#include "ui/play/thief_panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include <utility>
#include "base/text.hpp"
#include "ui/keys/actions.hpp"
#include "ui/play/awareness.hpp"
#include "ui/play/gauge_bar.hpp"
#include "ui/play/job_words.hpp"
#include "ui/play/status.hpp"
#include "ui/screens/offers.hpp"

namespace rl::ui {
namespace {

constexpr int kMostOffersAtHand = 2;

GaugeBar rush_bar(const HeistView& heist, const Theme& theme) {
  if (heist.has_flame) return {"The First Flame", "", 1, 1, theme.gold.ink};
  return {"Rush", fmt::format("{}/{}", heist.rush, heist.most_rush), heist.rush, heist.most_rush,
          blend(theme.accent.ink, theme.page, 55)};
}

std::vector<GaugeBar> gauge_bars(const PlayerView& view, const Theme& theme) {
  const HeistView& heist = *view.heist;
  const int unease = (heist.alarm + 1) * heist.turns_per_stage - heist.turns_to_next.value_or(0);
  return {
      health_bar(view.hero, theme),
      rush_bar(heist, theme),
      {fmt::format("Alarm: {}", kAlarmNames[heist.alarm]),
       heist.turns_to_next ? std::to_string(*heist.turns_to_next) : "", unease,
       heist.bailiff_at * heist.turns_per_stage, blend(theme.danger.ink, theme.meter_empty, 55)}};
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

void add_din_and_bailiff(Lines& rows, int columns, const HeistView& heist, const Theme& theme) {
  add_fact(rows, columns, {capitalised(std::string(heist.din.source)), theme.text},
           heist.turns_to_chime > 0
               ? Line(fmt::format("{} in {}", heist.din.doing, heist.turns_to_chime), theme.muted)
               : Line(fmt::format("COVERS YOU {}", heist.turns_of_chime), theme.pen_of(Hue::Teal)));
  if (heist.alarm + 1 != heist.bailiff_at) return;
  add_fact(rows, columns, {"Bailiff", theme.text},
           {fmt::format("comes in {}", turns_to_bailiff(heist)), theme.danger});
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
  if (heist.debt > 0)
    add_fact(rows, columns, {fmt::format("{} owed", heist.debt), theme.danger}, {});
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
  add_din_and_bailiff(rows, columns, heist, theme);
  append(rows, ratings_in_reach(view, theme, columns));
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

Lines boons_at_a_glance(int columns, bool named, const Context& context) {
  const std::vector<BoonView>& boons = context.view->heist->boons;
  if (!boons.empty() && !named && !context.shows_tiles) {
    return {Line(counted(static_cast<int>(boons.size()), "boon"), context.theme.text)
                .add(fmt::format(": {} *", context.keys.key_for("act")), context.theme.muted)};
  }
  Lines items;
  for (const BoonView& boon : boons) {
    Line& item = items.emplace_back(boon_badge(boon, context));
    if (named) item.add_gap(1).add(boon.name, context.theme.text);
  }
  return flowed(items, columns, named ? 2 : 0);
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
  if (is_whole_heist(view)) add("trick", own_trick_name(*view.heist), theme.text);
  if (!view.heist->has_flame)
    add("veil", view.hero.veiled ? "Unveil light" : "Veil light", theme.text);
  if (std::ranges::any_of(offers, [](const Offer& offer) { return offer.range > 0; }))
    add("throw", view.hero.gold > 0 ? "Toss or throw" : "Throw", theme.text);
  add("explore", "Explore", theme.text);
  return rows;
}

}  // namespace rl::ui
