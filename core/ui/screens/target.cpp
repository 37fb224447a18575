#include <algorithm>

#include "base/text.hpp"
#include "protocol/aim.hpp"
#include "protocol/picture.hpp"
#include "ui/play/layout.hpp"
#include "ui/play/map_cursor.hpp"
#include "ui/screens/screens.hpp"
#include "ui/widgets/panel.hpp"

namespace rl::ui {
namespace {

std::vector<Pos> cells_of_monsters(const PlayerView& view) {
  std::vector<Pos> cells;
  for (const MonsterView& monster : view.monsters) cells.push_back(monster.pos);
  return cells;
}

// Those that would start a fight come first. A friend must be pointed at on purpose.
std::vector<Pos> cells_of_enemies(const PlayerView& view) {
  std::vector<Pos> cells;
  for (const bool peaceful : {false, true}) {
    for (const MonsterView& monster : view.monsters) {
      if (!monster.friendly && monster.peaceful == peaceful) cells.push_back(monster.pos);
    }
  }
  return cells;
}

class TargetScreen : public Screen {
 public:
  TargetScreen(const PlayerView& view, Aim aim)
      : aim_(std::move(aim)), cursor_(cells_of_enemies(view), view) {}

  void draw(Canvas& canvas, const Context& context) const override {
    const Theme& theme = context.theme;
    const std::vector<Pos> path = path_in(*context.view);
    draw_path(canvas, path, context);

    const bool aimed = cursor_.cell() != context.view->hero.pos;
    const bool blocked = aimed && std::find(path.begin(), path.end(), cursor_.cell()) == path.end();
    Line heading(blocked ? "No clear shot. " : "", theme.danger);
    if (context.host.touch && !aimed) heading.add("Tap a target. ", theme.strong);
    heading.add(capitalised(fmt::format("{} ", aim_.action)), theme.accent);
    Lines prompts = {aimed ? prompt("Enter", aim_.action, theme) : prompt("Arrows", "aim", theme)};
    if (cells_of_enemies(*context.view).size() > 1)
      prompts.push_back(prompt("Space", "next", theme));
    prompts.push_back(prompt("Esc", "back", theme));
    cursor_.draw(canvas, heading.add(aim_.item, theme.text), prompts, context,
                 MapCursor::Detail::Brief, aiming_in(*context.view));
  }

  Reply handle(Key key, const Context& context) override {
    if (cursor_.handle(key, context)) return {};
    const bool lets_fly = key.code == Key::Code::Enter || context.keys.does(key, aim_.action);
    if (lets_fly && cursor_.cell() != context.view->hero.pos) {
      return {.close = true, .request = aim_.command(cursor_.cell())};
    }
    return {.close = key.code == Key::Code::Escape};
  }

  std::optional<Pos> focus() const override { return cursor_.cell(); }

 private:
  Aiming aiming_in(const PlayerView& view) const {
    const Command command = aim_.command(cursor_.cell());
    const auto* thrown = std::get_if<Throw>(&command);
    if (thrown == nullptr) return {};
    return {std::ranges::find(view.pack, thrown->item, &PackItemView::slot)->thrown};
  }

  // As far as the first monster in the way.
  std::vector<Pos> path_in(const PlayerView& view) const {
    const int range = aim_.range.value_or(distance(view.hero.pos, cursor_.cell()));
    std::vector<Pos> path = flight_path(view.map, view.hero.pos, cursor_.cell(), range);
    const std::vector<Pos> monsters = cells_of_monsters(view);
    const auto hit = std::find_first_of(path.begin(), path.end(), monsters.begin(), monsters.end());
    if (hit != path.end()) path.erase(hit + 1, path.end());
    return path;
  }

  static void draw_path(Canvas& canvas, const std::vector<Pos>& path, const Context& context) {
    const Grid<Shown> picture = picture_of(*context.view);
    const Rect area = layout_of(context).map;
    for (const Pos cell : path) {
      const std::optional<Pos> at = context.camera.on_screen(cell, area);
      if (at && picture[cell].layer == Shown::Layer::Terrain)
        canvas.write(*at, U'*', context.theme.accent);
    }
  }

  Aim aim_;
  MapCursor cursor_;
};

}  // namespace

std::unique_ptr<Screen> target_screen(const Context& context, Aim aim) {
  return std::make_unique<TargetScreen>(*context.view, std::move(aim));
}

}  // namespace rl::ui
