#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "ui/keys/actions.hpp"
#include "ui/play/advice.hpp"
#include "ui/play/edge_marks.hpp"
#include "ui/play/heading.hpp"
#include "ui/play/heist_bar.hpp"
#include "ui/play/held_key.hpp"
#include "ui/play/job_words.hpp"
#include "ui/play/layout.hpp"
#include "ui/play/map.hpp"
#include "ui/play/pointing.hpp"
#include "ui/play/sidebar.hpp"
#include "ui/play/sign.hpp"
#include "ui/play/sparks.hpp"
#include "ui/play/status.hpp"
#include "ui/play/tap.hpp"
#include "ui/play/threats.hpp"
#include "ui/play/warnings.hpp"
#include "ui/screens/data.hpp"
#include "ui/screens/screens.hpp"
#include "ui/widgets/paragraphs.hpp"

namespace rl::ui {
namespace {

constexpr Millis kPauseBeforeResting = 1000;
constexpr Millis kTimePerRest = 250;

bool should_rest(const PlayerView& view) {
  const bool threatened = !view.clouds.empty() ||
                          std::any_of(view.monsters.begin(), view.monsters.end(),
                                      [](const MonsterView& monster) { return !monster.peaceful; });
  return view.mode->presentation.rests_by_itself && view.hero.hp < view.hero.max_hp &&
         !threatened && view.map[view.hero.pos] != Terrain::Wall &&
         !view.hero.has(Condition::Burning) && !warning_about(Wait{}, view);
}

// Of a shifted direction. Some keypads add Shift unasked, so in a fight their keys only step.
bool asks_to_run(Key key, const Context& context) {
  if (key.code == Key::Code::Character) return context.keys.action_for(key) == nullptr;
  return !hunter_in_sight(*context.view);
}

std::string hint_for_unbound(Key key, const Keymap& keys) {
  if (key.character > U'~')
    return fmt::format("No command on {}. Use a Latin layout, with no IME.", name_of(key));
  return fmt::format("No command on {}. Try {} for help.", name_of(key), keys.key_for("help"));
}

void draw_title(Canvas& canvas, const Layout& layout, const Context& context) {
  const Rect inside = inset(layout.title, 1);
  if (layout.status.empty()) return canvas.write(inside, house_heading(inside.width, context));
  canvas.fill(layout.title, context.theme.panel);
  canvas.write(inside, heading_lines(inside.width, context));
}

// What is too long for it is left to the log, or to the question's own panel.
void draw_ticker(Canvas& canvas, const Rect& area, const Context& context) {
  const Lines rows = context.motion.ticker.line(context.theme).wrapped(area.width);
  if (height_of(rows) <= area.height) canvas.write(area, rows, Align::Centre);
}

std::string errand_of(const PlayerView& view) {
  const HeistView& heist = *view.heist;
  if (heist.has_flame) return "You have the First Flame. Get it out to the street.";
  if (view.depth == heist.floors) return "You cannot leave without the First Flame.";
  if (!heist.prize_at || heist.prize_at == view.hero.pos)
    return "Take what you dare, and make for the stairs.";
  return fmt::format("The prize is {}, to the {}.", heist.prize,
                     bearing(view.hero.pos, *heist.prize_at));
}

// What the log says when it has no news.
Lines errand_lines(int columns, const Context& context) {
  const PlayerView& view = *context.view;
  const Theme& theme = context.theme;
  if (!is_whole_heist(view)) return {};
  Line errand(errand_of(view), theme.muted);
  if (layout_of(context).sidebar.empty()) {
    for (const Line& ratings : ratings_in_reach(view, theme)) errand.add_gap(1).add(ratings);
  }
  Lines items = errand.wrapped(columns);
  append(items, Line(kind_of(view.heist->house).rule, theme.muted).wrapped(columns));
  return items;
}

// The newest is last, so the hint goes under the log, and both are kept from under the advice.
void draw_chronicle(Canvas& canvas, Rect area, const Rect& advice, const Context& context) {
  const Theme& theme = context.theme;
  const int covered = std::max(advice.overlap(area).height, 0);
  if (covered < area.height) take_top(area, covered);
  const Line words(context.hint, {.ink = theme.accent.ink});
  Lines hint = words.wrapped(area.width);
  // Without a heading it would read as the end of an older turn.
  if (!words.empty() && height_of(hint) < area.height)
    hint = Line("NOW: ", theme.accent).add(words).wrapped(area.width);
  hint = clipped(std::move(hint), {area.width, area.height});
  const int left = area.height - height_of(hint);
  Lines rows = left > 0 ? context.log.chronicle({area.width, left}, theme) : Lines{};
  append(rows, hint);
  if (rows.empty() && covered == 0)
    rows = whole_paragraphs(errand_lines(area.width, context), area);
  canvas.write(area, rows);
}

void draw_log(Canvas& canvas, Rect area, const Rect& advice, const Context& context) {
  const Lines warning = storage_warning_lines(area.width, context);
  canvas.write(take_bottom(area, height_of(warning)), warning);
  if (area.empty()) return;
  if (context.view->heist) return draw_chronicle(canvas, area, advice, context);
  const Lines hint =
      clipped(Line(context.hint, {.ink = context.theme.accent.ink}).wrapped(area.width),
              {area.width, area.height});
  canvas.write(take_top(area, height_of(hint)), hint);
  canvas.write(area, context.log.lines({area.width, area.height}, context.theme));
}

class PlayScreen : public Screen {
 public:
  void draw(Canvas& canvas, const Context& context) const override {
    const Layout layout = layout_of(context);
    if (!layout.title.empty()) draw_title(canvas, layout, context);
    if (!layout.status.empty()) draw_status(canvas, layout.status, context);
    if (!layout.ticker.empty()) draw_ticker(canvas, layout.ticker, context);
    draw_map(canvas, layout.map, context);
    draw_sparks(canvas, layout.map, context);
    draw_edge_marks(canvas, layout.map, context);
    if (!layout.sidebar.empty()) draw_sidebar(canvas, layout.sidebar, context);
    if (!layout.sign.empty()) draw_sign(canvas, layout.sign, context);
    if (context.view->heist) {
      draw_heist_bar(canvas, layout.threats, layout.sidebar.empty(), context);
    } else {
      draw_threats(canvas, layout.threats, context);
    }
    const Rect advice = place_of_advice(layout, context);
    draw_log(canvas, inset(layout.log, 1), advice, context);
    draw_advice(canvas, advice, context);
  }

  Reply handle(Key key, const Context& context) override {
    resting_ = false;
    if (key.code == Key::Code::MapCell) {
      return click_on_map(context.host.touch ? meant_by_tap(key.at, *context.view) : key.at,
                          context);
    }
    if (std::optional<std::string> danger = held_key_.halts(key, context))
      return {.hint = std::move(*danger)};
    if (const std::optional<Dir> dir = context.keys.shifted_dir_of(key)) {
      if (shift_phases(*context.view->mode)) return {.request = Command{Phase{*dir}}};
      if (asks_to_run(key, context)) return {.open = run_screen(*dir)};
    }
    // Even a step that the mode forbids: the game says why.
    if (const std::optional<Dir> dir = context.keys.dir_of(key))
      return {.request = Command{Move{*dir}}};
    const Action* action = context.keys.action_for(key);
    if (action != nullptr && is_offered(*action, context)) return perform(*action, context);
    return {.hint = hint_for_unbound(key, context.keys)};
  }

  std::optional<Millis> patience(const Context& context) const override {
    if (!should_rest(*context.view)) return std::nullopt;
    return resting_ ? kTimePerRest : kPauseBeforeResting;
  }

  Reply go_on(const Context& /*context*/) override {
    resting_ = true;
    return {.request = Command{Wait{}}};
  }

 private:
  bool resting_ = false;
  HeldKey held_key_;
};

}  // namespace

std::unique_ptr<Screen> play_screen(const Context& /*context*/) {
  return std::make_unique<PlayScreen>();
}

}  // namespace rl::ui
