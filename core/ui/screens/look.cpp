#include "ui/screens/look.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "protocol/picture.hpp"
#include "ui/play/fixtures.hpp"
#include "ui/play/map_cursor.hpp"
#include "ui/play/names.hpp"
#include "ui/screens/heist_help.hpp"
#include "ui/screens/screens.hpp"
#include "ui/widgets/panel.hpp"

namespace rl::ui {
namespace {

constexpr int kWidestHistory = 76;
constexpr int kWidestLegend = 56;
constexpr int kLegendColumn = 27;

// Monsters first, then what else is in sight, then the stairs wherever they are.
std::vector<Pos> cells_worth_a_look(const PlayerView& view) {
  std::vector<Pos> cells;
  Grid<bool> listed(view.map.size());
  const auto add = [&](Pos cell) {
    if (!listed[cell]) cells.push_back(cell);
    listed[cell] = true;
  };
  const auto add_if_in_sight = [&](Pos cell) {
    if (view.sight[cell].in_sight) add(cell);
  };
  for (const MonsterView& monster : view.monsters) add(monster.pos);
  for (const FloorItemView& item : view.items) add_if_in_sight(item.pos);
  for (const TrapView& trap : view.traps) add_if_in_sight(trap.pos);
  for (const Pos cell : view.signs) add_if_in_sight(cell);
  for (const Pos cell : known_fixtures(view)) add_if_in_sight(cell);
  if (!view.clouds.empty()) add(view.clouds.front().pos);
  if (view.heist) {
    for (const Pos cell : view.heist->heard) add(cell);
    if (view.heist->prize_at) add(*view.heist->prize_at);
  }
  for (const Pos cell : known_stairs(view)) add(cell);
  return cells;
}

class LookScreen : public Screen {
 public:
  explicit LookScreen(const PlayerView& view) : cursor_(cells_worth_a_look(view), view) {}

  void draw(Canvas& canvas, const Context& context) const override {
    const Theme& theme = context.theme;
    const Lines prompts = {prompt("Space", "next", theme), prompt("Enter", "go", theme),
                           prompt("Esc", "back", theme)};
    cursor_.draw(canvas, Line("Look", theme.accent), prompts, context, MapCursor::Detail::Full);
  }

  Reply handle(Key key, const Context& context) override {
    if (cursor_.handle(key, context)) return {};
    if (key.code == Key::Code::Enter)
      return {.close = true, .open = travel_screen(context, cursor_.cell())};
    return {.close = key.code == Key::Code::Escape || context.keys.does(key, "look")};
  }

  std::optional<Pos> focus() const override { return cursor_.cell(); }

 private:
  MapCursor cursor_;
};

Line symbol_of(const Cell& look) {
  std::string symbol;
  append_utf8(symbol, look.character);
  return Line(symbol, {look.style.ink, look.style.bold}).as_picture();
}

Lines write_legend(int columns, const Context& context) {
  constexpr CellSight kPlainToSee = {.in_sight = true, .light = {kBrightest}};
  const PlayerView& view = *context.view;
  std::vector<std::string_view> names;
  Lines entries;
  const auto add = [&](Line symbol, std::string_view name) {
    if (std::count(names.begin(), names.end(), name) > 0) return;
    names.push_back(name);
    symbol.add_gap(1).add(name, context.theme.text).pad_to(kLegendColumn);
    entries.push_back(symbol.shortened(columns));
  };
  const auto add_thing = [&](Pos cell, Glyph glyph, std::string_view name) {
    if (view.sight[cell].in_sight) add(Line().add(glyph, context.theme), name);
  };

  add(Line("@", context.theme.strong), "you");
  for (const MonsterView& monster : view.monsters)
    add(Line().add(monster.glyph, context.theme), monster.name);
  for (const FloorItemView& item : view.items) add_thing(item.pos, item.glyph, item.name);
  for (const TrapView& trap : view.traps) add_thing(trap.pos, trap.glyph, trap.name);
  for (const Pos cell : view.signs) add_thing(cell, kSignGlyph, "sign");
  for (const CloudView& puff : view.clouds)
    add(symbol_of(context.palette.cloud(puff.cloud, kPlainToSee)), kind_of(puff.cloud).name);
  for (const Pos cell : view.map.bounds()) {
    const Terrain terrain = view.map[cell];
    if (!view.sight[cell].in_sight || terrain == Terrain::Unknown) continue;
    const Cell& look = context.palette.terrain(terrain, kPlainToSee, view.scenery.stone);
    add(view.heist ? terrain_symbol(terrain, context) : symbol_of(look),
        terrain_name(terrain, view));
  }
  Lines lines = flowed(entries, columns, 2);
  if (view.heist) {
    lines.emplace_back();
    append(lines, marks_legend(columns, context));
  }
  return lines;
}

Lines write_history(int columns, const Context& context) {
  const Lines lines = context.log.in_full(columns, context.theme);
  return lines.empty() ? Lines{{"Nothing has happened yet.", context.theme.muted}} : lines;
}

}  // namespace

std::unique_ptr<Screen> look_screen(const Context& context) {
  return std::make_unique<LookScreen>(*context.view);
}

std::unique_ptr<Screen> legend_screen(const Context& context) {
  return page_screen(context, {"In sight", "legend", kWidestLegend, write_legend});
}

std::unique_ptr<Screen> history_screen(const Context& context) {
  return page_screen(context, {"Messages, newest first", "history", kWidestHistory, write_history});
}

}  // namespace rl::ui
