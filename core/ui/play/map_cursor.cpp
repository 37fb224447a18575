#include "ui/play/map_cursor.hpp"

#include "ui/keys/actions.hpp"
#include "ui/play/describe.hpp"
#include "ui/play/layout.hpp"
#include "ui/play/prompt_bar.hpp"
#include "ui/widgets/panel.hpp"
#include "ui/widgets/paragraphs.hpp"

namespace rl::ui {
namespace {

constexpr int kAccountWidth = 34;
constexpr int kNameAndOdds = 2;  // The paragraphs that even a brief account must have.

// In the far corner of the map. If even that hides the cell, over the rows above or below it.
void draw_account_aside(Canvas& canvas, Pos cell, const Context& context) {
  const Rect map = layout_of(context).map;
  const Pos at = context.camera.on_screen(cell, map).value_or(map.centre());
  Panel panel = {.content = {kAccountWidth, 1}};
  const Lines account = describe_cell(context, cell, panel.interior(map).width);
  panel.content.height = height_of(account);
  panel.place = panel.corner_far_from(at, map);
  if (panel.place->contains(at)) {
    const Rect above = {map.x, 0, map.width, at.y};
    const Rect below = {map.x, at.y + 1, map.width, context.window.bottom() - at.y};
    panel.place = panel.corner_far_from(at, above.height > below.height ? above : below);
  }
  const Rect area = panel.draw(canvas, context.theme);
  canvas.write(area, whole_paragraphs(account, area));
}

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
                     const Context& context, Detail detail,
                     const std::optional<Aiming>& aiming) const {
  const Theme& theme = context.theme;
  const Layout layout = layout_of(context);
  if (const std::optional<Pos> at = context.camera.on_screen(cell_, layout.map)) {
    canvas.highlight(*at, theme.accent.ink, theme.page);
    canvas.place_cursor(*at);
  }

  const Lines account = describe_cell(context, cell_, prompt_bar_columns(context), aiming);
  const int least_rows = detail == Detail::Full ? 1 : rows_of_paragraphs(account, kNameAndOdds);
  const Rect below = open_prompt_bar(canvas, heading, prompts, context, least_rows);
  if (detail == Detail::Full && height_of(account) > below.height)
    return draw_account_aside(canvas, cell_, context);
  canvas.write(below, whole_paragraphs(account, below));
}

}  // namespace rl::ui
