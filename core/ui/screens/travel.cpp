#include "ui/screens/travel.hpp"

#include <utility>

#include "base/text.hpp"
#include "protocol/picture.hpp"
#include "protocol/routes.hpp"
#include "ui/keys/actions.hpp"
#include "ui/play/auto_move.hpp"
#include "ui/play/coffers.hpp"
#include "ui/play/fixtures.hpp"
#include "ui/play/job_words.hpp"
#include "ui/play/names.hpp"
#include "ui/play/pointing.hpp"
#include "ui/play/prompt_bar.hpp"
#include "ui/play/sneaking.hpp"
#include "ui/speech/places.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/panel.hpp"

namespace rl::ui {
namespace {

constexpr Millis kTimePerStride = 5;

class AutoMoveScreen : public Screen {
 public:
  explicit AutoMoveScreen(AutoMove auto_move) : auto_move_(std::move(auto_move)) {}

  void draw(Canvas& canvas, const Context& context) const override {
    canvas.spots().cover(canvas.bounds(), Key{.code = Key::Code::Escape});
    draw_prompt_bar(canvas, Line(auto_move_.activity(), context.theme.accent),
                    {prompt("Any key", "stop", context.theme)}, context);
  }

  Reply handle(Key /*key*/, const Context& /*context*/) override {
    return {.close = true, .hint = "You stop."};
  }

  std::optional<Millis> patience(const Context& /*context*/) const override {
    const bool walks = step_ && std::holds_alternative<Move>(*step_);
    return walks ? kTimePerStride : 0;
  }

  Reply go_on(const Context& context) override {
    if (!step_) {
      if (Reply end = plan(context); end.close) return end;
    }
    return {.request = *std::exchange(step_, std::nullopt)};
  }

  // With a step still in hand, the turn was not ours but a script's.
  Reply after_turn(const Context& context) override {
    return step_ ? Reply{.close = true} : plan(context);
  }

 private:
  Reply plan(const Context& context) {
    AutoMove::Step step = auto_move_.next(*context.view, context.bearings);
    step_ = std::move(step.command);
    return {.close = !step_, .hint = std::move(step.why_not)};
  }

  AutoMove auto_move_;
  std::optional<Command> step_;
};

class RunPromptScreen : public Screen {
 public:
  void draw(Canvas& canvas, const Context& context) const override {
    draw_prompt_bar(canvas, Line("Run which way?", context.theme.accent),
                    {prompt("Esc", "back", context.theme)}, context);
  }

  Reply handle(Key key, const Context& context) override {
    if (const std::optional<Dir> dir = dir_given_by(key, context))
      return {.close = true, .open = run_screen(*dir)};
    return {.close = key.code == Key::Code::Escape};
  }
};

struct Destination {
  Pos pos;
  Menu::Row row;
  std::string spoken_note;  // To a listener, "5 west" is a place and not the length of a path.
};

Destination destination_at(Pos cell, Menu::Row row, const PlayerView& view, const Routes& routes) {
  const std::vector<Pos> path =
      is_worked_at(cell, view) ? path_into(cell, view, routes) : routes.path_to(cell);
  row.note =
      path.empty() ? "no way" : fmt::format("{} {}", path.size(), bearing(view.hero.pos, cell));
  const std::string way = path.empty() ? row.note : counted(static_cast<int>(path.size()), "step");
  return {cell, std::move(row), fmt::format("{}; {}", offset_in_words(view.hero.pos, cell), way)};
}

// Stairs, then the prize, coffers, a trader, people, levers, locked doors, items, signs, lamps and
// bells.
std::vector<Destination> destinations_in(const Context& context) {
  const PlayerView& view = *context.view;
  const Bearings& bearings = context.bearings;
  const Routes routes = Routes::stealthy(view);
  std::vector<Destination> places;
  const auto add = [&](Pos cell, std::string_view name, Glyph glyph, char32_t symbol = 0) {
    if (cell == view.hero.pos) return;
    Menu::Row row = {.label = std::string(name), .glyph = glyph, .symbol = symbol};
    if (places.size() <= 'z' - 'a') row.letter = static_cast<char>('a' + places.size());
    places.push_back(destination_at(cell, std::move(row), view, routes));
  };
  for (const Pos cell : known_stairs(view))
    add(cell, terrain_name(view.map[cell], view), kind_of(view.map[cell]).glyph);
  const std::optional<Pos> prize = view.heist ? view.heist->prize_at : std::nullopt;
  if (const FloorItemView* item = prize ? thing_at(*prize, view.items) : nullptr)
    add(item->pos, "the prize, " + view.heist->prize, item->glyph);
  for (const Pos cell : known_coffers(view))
    add(cell, coffer_name(cell, view), kind_of(Terrain::Coffer).glyph);
  if (const auto& trader = bearings.trader) add(trader->pos, trader->name, trader->glyph);
  for (const MonsterView& person : bearings.people) add(person.pos, person.name, person.glyph);
  for (const Pos cell : known_fixtures(view)) {
    const Terrain terrain = view.map[cell];
    if (is_worked_by_hand(terrain) && !is_crate(terrain))
      add(cell, terrain_name(terrain, view), kind_of(terrain).glyph,
          context.palette.symbol_of(terrain));
  }
  for (const FloorItemView& item : view.items) {
    if (item.pos != prize && !is_coffer_at(item.pos, view)) add(item.pos, item.name, item.glyph);
  }
  for (const Pos cell : view.signs) add(cell, "sign", kSignGlyph);
  for (const Pos cell : thiefs_fixtures(view))
    add(cell, kind_of(view.map[cell]).name, kind_of(view.map[cell]).glyph);
  return places;
}

Menu menu_of(const std::vector<Destination>& places) {
  std::vector<Menu::Row> rows;
  for (const Destination& place : places) rows.push_back(place.row);
  return Menu(std::move(rows));
}

Menu spoken_menu_of(const std::vector<Destination>& places, int selected) {
  std::vector<Menu::Row> rows;
  for (const Destination& place : places)
    rows.push_back(
        {.label = place.row.label, .note = place.spoken_note, .letter = place.row.letter});
  return Menu(std::move(rows), selected);
}

class PlacesScreen : public Screen {
 public:
  explicit PlacesScreen(std::vector<Destination> places) : places_(std::move(places)) {}

  void draw(Canvas& canvas, const Context& context) const override {
    const Theme& theme = context.theme;
    Panel panel = {.title = "Travel where?",
                   .content = menu_.size(),
                   .prompts = {prompt("Enter", "go", theme), prompt("Esc", "back", theme)}};
    panel.content.height = menu_.height_in(panel.interior(context.window).width);
    const Rect area = panel.draw(canvas, theme);
    if (canvas.is_heard()) spoken_menu_of(places_, menu_.selected()).say(canvas);
    const Canvas::Hush hush(canvas);
    menu_.draw(canvas, area, theme);
  }

  Reply handle(Key key, const Context& context) override {
    if (!menu_.choose(key)) return {.close = key.code == Key::Code::Escape};
    return {.close = true, .open = travel_screen(context, places_[menu_.selected()].pos)};
  }

 private:
  std::vector<Destination> places_;
  Menu menu_ = menu_of(places_);
};

AutoMove journey_to(Pos goal, const Context& context) {
  const Bearings& bearings = context.bearings;
  if (bearings.trader && bearings.trader->pos == goal) return AutoMove::to_meet(*bearings.trader);
  if (const MonsterView* person = thing_at(goal, bearings.people))
    return AutoMove::to_meet(*person);
  return is_worked_at(goal, *context.view) ? AutoMove::to_work(goal) : AutoMove::to(goal);
}

Reply take_or_seek(Terrain stairs, Command take, const Context& context) {
  const PlayerView& view = *context.view;
  if (view.map[view.hero.pos] == stairs) return {.request = std::move(take)};
  for (const Pos cell : known_stairs(view)) {
    if (view.map[cell] == stairs) return {.open = travel_screen(context, cell)};
  }
  return {.hint = fmt::format("You have not found any {}.", terrain_name(stairs, view))};
}

}  // namespace

std::unique_ptr<Screen> travel_screen(const Context& context, Pos goal) {
  return std::make_unique<AutoMoveScreen>(journey_to(goal, context));
}

std::unique_ptr<Screen> explore_screen(const Context& /*context*/) {
  return std::make_unique<AutoMoveScreen>(AutoMove::exploring());
}

std::unique_ptr<Screen> rest_screen(const Context& /*context*/) {
  return std::make_unique<AutoMoveScreen>(AutoMove::resting());
}

std::unique_ptr<Screen> run_screen(Dir heading) {
  return std::make_unique<AutoMoveScreen>(AutoMove::running(heading));
}

std::unique_ptr<Screen> run_prompt_screen(const Context& /*context*/) {
  return std::make_unique<RunPromptScreen>();
}

Reply go_down(const Context& context) {
  const PlayerView& view = *context.view;
  if (is_bound_to_the_prize(view) && view.map[view.hero.pos] != Terrain::StairsDown)
    return {.hint = fmt::format("You will not leave without {}.", view.heist->prize)};
  return take_or_seek(Terrain::StairsDown, Descend{}, context);
}

Reply go_up(const Context& context) { return take_or_seek(Terrain::StairsUp, Ascend{}, context); }

Reply list_places(const Context& context) {
  std::vector<Destination> places = destinations_in(context);
  if (places.empty()) return {.hint = "You know of nowhere to travel to yet."};
  return {.open = std::make_unique<PlacesScreen>(std::move(places))};
}

}  // namespace rl::ui
