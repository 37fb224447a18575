#include "ui/play/map_cursor.hpp"

#include "base/text.hpp"
#include "ui/actions.hpp"
#include "ui/play/layout.hpp"
#include "ui/play/status.hpp"

namespace rl::ui {
namespace {

constexpr int kPromptGap = 2;

// Null if there is none.
template <class Thing>
const Thing* thing_at(Pos cell, const std::vector<Thing>& things) {
  for (const Thing& thing : things) {
    if (thing.pos == cell) return &thing;
  }
  return nullptr;
}

Line account_of(Pos cell, const Context& context) {
  const Theme& theme = context.theme;
  const PlayerView& view = *context.view;
  const auto named = [&](const auto& thing) {
    return Line(capitalised(std::string(thing.name)), theme.strong);
  };
  const auto described = [&](Line line, const auto& thing) {
    return line.add(". ", theme.text).add(thing.description, theme.text);
  };

  if (const MonsterView* monster = thing_at(cell, view.monsters)) {
    Line line = named(*monster);
    line.add(formatted(", {}/{} HP, ", monster->hp, monster->max_hp), theme.text);
    return described(line.add(state_of(*monster, theme)), *monster);
  }
  if (cell == view.hero.pos) return {"You are here.", theme.text};
  if (const auto* item = thing_at(cell, view.items)) return described(named(*item), *item);
  if (const auto* trap = thing_at(cell, view.traps)) return described(named(*trap), *trap);
  if (const CloudView* puff = thing_at(cell, view.clouds)) {
    return described(named(kind_of(puff->cloud)), kind_of(puff->cloud));
  }
  const TerrainKind& terrain = kind_of(view.map[cell]);
  return described(named(terrain), terrain);
}

}  // namespace

MapCursor::MapCursor(std::vector<Pos> stops, const PlayerView& view)
    : stops_(std::move(stops)), cell_(stops_.empty() ? view.hero.pos : stops_.front()) {}

bool MapCursor::handle(Key key, const Context& context) {
  if (const std::optional<Dir> dir = context.keys.dir_of(key)) {
    if (context.view->map.contains(cell_ + *dir)) cell_ = cell_ + *dir;
  } else if (key.code == Key::Code::Tab || key.character == U' ' || key.character == U'+') {
    visit_stop(1);
  } else if (key.character == U'-') {
    visit_stop(-1);
  } else {
    return false;
  }
  return true;
}

void MapCursor::visit_stop(int step) {
  const int count = static_cast<int>(stops_.size());
  if (count == 0) return;
  stop_ = (stop_ + step + count) % count;
  cell_ = stops_[stop_];
}

void MapCursor::draw(Canvas& canvas, const Line& heading, const Lines& prompts,
                     const Context& context) const {
  const Theme& theme = context.theme;
  const Layout layout = layout_of(context);
  if (const std::optional<Pos> at = context.camera.on_screen(cell_, layout.map)) {
    canvas.highlight(*at, theme.accent.ink, theme.page);
    canvas.place_cursor(*at);
  }

  canvas.fill(layout.threats, theme.panel);
  canvas.fill(layout.log, theme.page);
  Rect bar = inset(layout.threats, 1);
  Rect below = inset(layout.log, 1);
  const Line keys = flowed(prompts, bar.width, kPromptGap).front();
  const bool shares_bar = heading.width() + kPromptGap + keys.width() <= bar.width;
  canvas.write(shares_bar ? take_right(bar, keys.width()) : take_bottom(below, 1), keys);
  canvas.write(bar, heading);
  const Lines account = account_of(cell_, context).wrapped(below.width);
  canvas.write(below, clipped(account, {below.width, below.height}));
}

}  // namespace rl::ui
