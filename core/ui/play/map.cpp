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
  // Without stealth, nearly every monster in sight is hunting. Its own colour says more.
  if (!context.view->mode->features.stealth) {
    return context.palette.thing(monster.glyph, context.view->sight[monster.pos],
                                 paper_under(monster.pos, context));
  }
  const Alertness alertness = awareness_of(monster).alertness;
  Color paper = paper_under(monster.pos, context);
  if (alertness == Alertness::Wary) paper = context.theme.wary;
  if (alertness == Alertness::Hunting) paper = context.theme.alarm;
  Cell look = context.palette.thing(monster.glyph, context.view->sight[monster.pos], paper);
  look.style.bold = alertness != Alertness::Heedless;
  look.style.reverse = alertness == Alertness::Hunting;
  return look;
}

const Cell& ground_at(Pos cell, const Context& context) {
  const PlayerView& view = *context.view;
  if (view.map[cell] == Terrain::Wall && !view.mode->features.stealth)
    return context.palette.painted_wall(view.sight[cell].in_sight, view.scenery.stone);
  return context.palette.terrain(view.map[cell], view.sight[cell], view.scenery.stone);
}

void draw_creature(Canvas& canvas, const Rect& area, Pos cell, const Cell& look,
                   const Context& context) {
  const std::optional<Pos> at = context.camera.on_screen(cell, area);
  if (!at) return;
  const Pos swayed = *at + Pos{context.animation.sway_at(cell), 0};
  if (swayed == *at || !area.contains(swayed))
    return draw_cell(canvas, area, cell, look, context.camera);
  canvas.put(swayed, look);
}

Cell look_of(Pos cell, const Shown& shown, const Context& context) {
  const PlayerView& view = *context.view;
  if (shown.layer == Layer::Terrain) return ground_at(cell, context);
  Cell look = context.palette.thing(shown.glyph, view.sight[cell], paper_under(cell, context));
  look.style.reverse = shown.layer == Layer::Hero;
  return look;
}

}  // namespace

void draw_cell(Canvas& canvas, const Rect& area, Pos cell, const Cell& look, const Camera& camera) {
  const std::optional<Pos> at = camera.on_screen(cell, area);
  if (!at) return;
  canvas.put(*at, look);
  if (camera.cell_width() == 1) return;
  const bool is_stone =
      look.character == static_cast<char32_t>(kind_of(Terrain::Wall).glyph.symbol);
  canvas.put(*at + Dir::East, {is_stone ? look.character : U' ', look.style});
}

void draw_map(Canvas& canvas, const Rect& area, const Context& context) {
  const PlayerView& view = *context.view;
  const Camera& camera = context.camera;
  const Grid<Shown> picture = picture_of(view);
  const Pos corner = camera.corner();
  for (const Pos cell :
       Rect{corner.x, corner.y, area.width, area.height}.overlap(picture.bounds())) {
    const Layer layer = picture[cell].layer;
    if (layer == Layer::Terrain && view.map[cell] == Terrain::Unknown) continue;
    const bool comes_later =
        layer == Layer::Cloud || layer == Layer::Hero || layer == Layer::Monster;
    draw_cell(canvas, area, cell,
              comes_later ? ground_at(cell, context) : look_of(cell, picture[cell], context),
              camera);
  }
  for (const CloudView& puff : view.clouds) {
    if (picture[puff.pos].layer != Layer::Cloud) continue;
    draw_cell(canvas, area, puff.pos, context.palette.cloud(puff.cloud, view.sight[puff.pos]),
              camera);
  }
  if (const Pos hero = view.hero.pos; picture.contains(hero))
    draw_creature(canvas, area, hero, look_of(hero, picture[hero], context), context);
  for (const MonsterView& monster : view.monsters)
    draw_creature(canvas, area, monster.pos, look_of(monster, context), context);
}

}  // namespace rl::ui
