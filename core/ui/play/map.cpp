#include "ui/play/map.hpp"

#include "protocol/picture.hpp"
#include "ui/play/awareness.hpp"
#include "ui/play/house_map.hpp"
#include "ui/play/light_wash.hpp"
#include "ui/play/tile_map.hpp"

namespace rl::ui {
namespace {

using Layer = Shown::Layer;

// Null if there is none. Every cell on the screen may ask, so it does not go through them all.
const CloudView* cloud_over(Pos cell, const PlayerView& view) {
  const auto found = std::ranges::partition_point(view.clouds, [cell](const CloudView& puff) {
    return puff.pos.y != cell.y ? puff.pos.y < cell.y : puff.pos.x < cell.x;
  });
  return found != view.clouds.end() && found->pos == cell ? &*found : nullptr;
}

// Each step more would send some 40 bytes more with every move of the rush.
constexpr int kStepsOfSoftLight = 2;

// With shades, light falls off smoothly.
Cell ground_at(Pos cell, const Context& context) {
  const PlayerView& view = *context.view;
  const Terrain terrain = view.map[cell];
  const CellSight sight = view.sight[cell];
  const bool has_light = view.mode->features.stealth;
  Cell look = context.palette.ground(terrain, sight, view.scenery.stone, !has_light);
  if (!context.host.shows_shades || !has_light || !is_lit(sight) || terrain == Terrain::Wall ||
      context.theme.terrains[index_of(terrain)].paper)
    return look;
  const LightWash light(view, context.theme, kStepsOfSoftLight);
  look.style.paper = with_stand_in(light.soft_floor_at(cell), look.style.paper.ansi);
  return look;
}

// What a creature or an item stands on, or in.
Color paper_under(Pos cell, const Context& context) {
  const PlayerView& view = *context.view;
  if (view.map[cell] == Terrain::Wall) return context.theme.phasing;
  if (const CloudView* puff = cloud_over(cell, view))
    return context.palette.cloud(puff->cloud, view.sight[cell]).style.paper;
  return ground_at(cell, context).style.paper;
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

const Cell& ground_of(Terrain terrain, CellSight sight, const Context& context) {
  const PlayerView& view = *context.view;
  return context.palette.ground(terrain, sight, view.scenery.stone, !view.mode->features.stealth);
}

void draw_creature(Canvas& canvas, const Rect& area, Pos cell, const Cell& look,
                   const Context& context) {
  const std::optional<Pos> at = context.camera.on_screen(cell, area);
  if (!at) return;
  const Pos swayed = *at + Pos{context.motion.animation.sway_at(cell), 0};
  if (swayed == *at || !area.contains(swayed))
    return draw_cell(canvas, area, cell, look, context.camera);
  canvas.put(swayed, look);
}

Cell look_of(const Overlay& overlay, const Context& context) {
  const PlayerView& view = *context.view;
  const auto& [cell, shown] = overlay;
  if (shown.layer == Layer::Cloud)
    return context.palette.cloud(cloud_over(cell, view)->cloud, view.sight[cell]);
  if (shown.layer == Layer::Monster) return look_of(*thing_at(cell, view.monsters), context);
  Cell look = context.palette.thing(shown.glyph, view.sight[cell], paper_under(cell, context));
  look.style.reverse = shown.layer == Layer::Hero;
  return look;
}

// Most of a level is only remembered, so those looks are found once for the whole of it.
using Remembered = ArrayBy<Terrain, Cell>;

void draw_ground_row(std::span<Cell> row, Pos first, const Remembered& remembered,
                     const Context& context) {
  const CellSight* sight = &context.view->sight[first];
  const Terrain* const terrains = &context.view->map[first];
  const Terrain* next = terrains;
#pragma GCC unroll 8
  for (Cell& cell : row) cell = remembered[index_of(*next++)];

  const CellSight* const end = sight + row.size();
  const auto is_in_sight = [](const CellSight& cell) { return cell.in_sight; };
  for (const CellSight* seen = sight; (seen = std::find_if(seen, end, is_in_sight)) != end;
       ++seen) {
    const auto x = static_cast<std::size_t>(seen - sight);
    if (context.host.shows_shades) {
      row[x] = ground_at(first + Pos{static_cast<int>(x), 0}, context);
    } else {
      row[x] = ground_of(terrains[x], *seen, context);
    }
  }
}

void draw_ground(Canvas& canvas, const Rect& area, const Context& context) {
  const PlayerView& view = *context.view;
  const Camera& camera = context.camera;
  const Pos shift = Pos{area.x, area.y} - camera.corner();
  const Rect map{shift.x, shift.y, view.map.width(), view.map.height()};
  if (camera.cell_width() > 1) {
    for (const Pos cell : view.map.bounds()) {
      if (view.map[cell] != Terrain::Unknown)
        draw_cell(canvas, area, cell, ground_at(cell, context), camera);
    }
    return;
  }
  Remembered remembered;
  for (const Terrain terrain : all_of<Terrain>())
    remembered[index_of(terrain)] = ground_of(terrain, {}, context);
  const Rect shown = map.overlap(area).overlap(canvas.bounds());
  for (int y = shown.y; y <= shown.bottom() && shown.width > 0; ++y) {
    const Pos first{shown.x, y};
    draw_ground_row(canvas.cells(first, shown.width), first - shift, remembered, context);
  }
}

}  // namespace

void draw_cell(Canvas& canvas, const Rect& area, Pos cell, const Cell& look, const Camera& camera) {
  const std::optional<Pos> at = camera.on_screen(cell, area);
  if (!at) return;
  canvas.put(*at, look);
  if (camera.cell_width() == 1) return;
  const bool is_stone =
      look.character == static_cast<char32_t>(kind_of(Terrain::Wall).glyph.symbol) ||
      look.character == kWardedStone;
  canvas.put(*at + Dir::East, {is_stone ? look.character : U' ', look.style});
}

void draw_map(Canvas& canvas, const Rect& area, const Context& context) {
  if (context.view->heist) return draw_house(canvas, area, context);
  draw_ground(canvas, area, context);
  const std::vector<Overlay> overlays = overlays_of(*context.view);
  const auto is_creature = [](const Overlay& overlay) {
    return overlay.shown.layer >= Layer::Hero;
  };
  for (const Overlay& overlay : overlays) {
    if (!context.camera.on_screen(overlay.pos, area)) continue;
    // A creature that sways in a fight leaves bare ground.
    const Cell look =
        is_creature(overlay) ? ground_at(overlay.pos, context) : look_of(overlay, context);
    draw_cell(canvas, area, overlay.pos, look, context.camera);
  }
  for (const Overlay& overlay : overlays) {
    if (is_creature(overlay))
      draw_creature(canvas, area, overlay.pos, look_of(overlay, context), context);
  }
  if (context.shows_tiles) draw_tiles(canvas, area, context);
}

}  // namespace rl::ui
