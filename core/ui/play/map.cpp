#include "ui/play/map.hpp"

#include "protocol/picture.hpp"
#include "ui/play/awareness.hpp"

namespace rl::ui {
namespace {

using Layer = Shown::Layer;

// What a creature or an item stands on, or in.
Color paper_under(Pos cell, const Context& context) {
  const PlayerView& view = *context.view;
  if (view.map[cell] == Terrain::Wall) return context.theme.phasing;
  for (const CloudView& puff : view.clouds) {
    if (puff.pos == cell) return context.palette.cloud(puff.cloud, view.sight[cell]).style.paper;
  }
  return context.palette.terrain(view.map[cell], view.sight[cell]).style.paper;
}

// Colour is not the only sign: the heedless are drawn thin, the wary bold, and hunters as a block.
Cell look_of(const MonsterView& monster, const Context& context) {
  const Alertness alertness = awareness_of(monster).alertness;
  Color paper = paper_under(monster.pos, context);
  if (alertness == Alertness::Wary) paper = context.theme.wary;
  if (alertness == Alertness::Hunting) paper = context.theme.alarm;
  Cell look = context.palette.thing(monster.glyph, context.view->sight[monster.pos], paper);
  look.style.bold = alertness != Alertness::Heedless;
  look.style.reverse = alertness == Alertness::Hunting;
  return look;
}

Cell look_of(Pos cell, const Shown& shown, const Context& context) {
  const PlayerView& view = *context.view;
  if (shown.layer == Layer::Terrain) {
    return context.palette.terrain(view.map[cell], view.sight[cell], view.scenery.stone);
  }
  Cell look = context.palette.thing(shown.glyph, view.sight[cell], paper_under(cell, context));
  look.style.reverse = shown.layer == Layer::Hero;
  return look;
}

}  // namespace

void draw_map(Canvas& canvas, const Rect& area, const Context& context) {
  const PlayerView& view = *context.view;
  const Grid<Shown> picture = picture_of(view);
  const Pos corner = context.camera.corner();
  const Pos shift = Pos{area.x, area.y} - corner;
  const Rect framed = Rect{corner.x, corner.y, area.width, area.height}.overlap(picture.bounds());
  for (const Pos cell : framed) {
    const Layer layer = picture[cell].layer;
    if (layer == Layer::Cloud || layer == Layer::Monster) continue;
    if (layer == Layer::Terrain && view.map[cell] == Terrain::Unknown) continue;
    canvas.put(cell + shift, look_of(cell, picture[cell], context));
  }
  for (const CloudView& puff : view.clouds) {
    if (!framed.contains(puff.pos) || picture[puff.pos].layer != Layer::Cloud) continue;
    canvas.put(puff.pos + shift, context.palette.cloud(puff.cloud, view.sight[puff.pos]));
  }
  for (const MonsterView& monster : view.monsters) {
    if (framed.contains(monster.pos)) canvas.put(monster.pos + shift, look_of(monster, context));
  }
}

}  // namespace rl::ui
