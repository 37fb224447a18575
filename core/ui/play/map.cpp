#include "ui/play/map.hpp"

#include <algorithm>

#include "protocol/picture.hpp"

namespace rl::ui {
namespace {

bool angered_at(Pos cell, const PlayerView& view) {
  return std::any_of(view.monsters.begin(), view.monsters.end(),
                     [cell](const MonsterView& monster) {
                       return monster.pos == cell && monster.mood == Mood::Angered;
                     });
}

Cell thing_at(Pos cell, const Shown& shown, const Context& context) {
  Cell thing = context.palette.thing(shown.glyph, context.view->sight[cell]);
  thing.style.reverse = shown.layer == Shown::Layer::Hero;
  if (angered_at(cell, *context.view)) thing.style.paper = context.theme.alarm;
  return thing;
}

}  // namespace

void draw_map(Canvas& canvas, const Rect& area, const Context& context) {
  const PlayerView& view = *context.view;
  const Grid<Shown> picture = picture_of(view);
  const Pos corner = context.camera.corner();
  const Pos shift = Pos{area.x, area.y} - corner;
  const Rect framed = Rect{corner.x, corner.y, area.width, area.height}.overlap(picture.bounds());
  for (const Pos cell : framed) {
    if (picture[cell].layer != Shown::Layer::Terrain) {
      canvas.put(cell + shift, thing_at(cell, picture[cell], context));
    } else if (view.map[cell] != Terrain::Unknown) {
      canvas.put(cell + shift, context.palette.terrain(view.map[cell], view.sight[cell]));
    }
  }
}

}  // namespace rl::ui
