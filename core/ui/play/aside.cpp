#include "ui/play/aside.hpp"

#include "ui/play/layout.hpp"

namespace rl::ui {

Pos hero_on_screen(const Context& context) {
  const Rect map = layout_of(context).map;
  return context.camera.on_screen(context.view->hero.pos, map).value_or(map.centre());
}

Rect room_clear_of_hero(const Context& context) {
  const Layout layout = layout_of(context);
  const Rect stage = layout.threats;
  const int hero = hero_on_screen(context).y;
  const Rect above = {stage.x, layout.map.y, stage.width, hero - layout.map.y};
  const Rect below = {stage.x, hero + 1, stage.width, layout.log.bottom() - hero};
  return above.height > below.height ? above : below;
}

Rect place_clear_of_hero(const Panel& panel, const Context& context) {
  return panel.corner_far_from(hero_on_screen(context), room_clear_of_hero(context));
}

}  // namespace rl::ui
