#include "ui/play/map_cursor.hpp"

#include "ui/actions.hpp"
#include "ui/play/describe.hpp"
#include "ui/play/layout.hpp"

namespace rl::ui {
namespace {

constexpr int kPromptGap = 2;

}  // namespace

MapCursor::MapCursor(std::vector<Pos> stops, const PlayerView& view)
    : stops_(std::move(stops)), cell_(stops_.empty() ? view.hero.pos : stops_.front()) {}

bool MapCursor::handle(Key key, const Context& context) {
  if (const std::optional<Dir> dir = context.keys.dir_of(key)) {
    if (context.view->map.contains(cell_ + *dir)) cell_ = cell_ + *dir;
  } else if (key.code == Key::Code::MapCell) {
    cell_ = key.at;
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
  const Lines account = describe_cell(context, cell_, below.width);
  canvas.write(below, clipped(account, {below.width, below.height}));
}

}  // namespace rl::ui
