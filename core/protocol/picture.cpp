#include "protocol/picture.hpp"

namespace rl {

std::vector<Overlay> overlays_of(const PlayerView& view) {
  using Layer = Shown::Layer;
  std::vector<Overlay> all;
  all.reserve(view.items.size() + view.traps.size() + view.monsters.size() + 1);
  for (const Pos sign : view.signs) all.push_back({sign, {kSignGlyph, Layer::Item}});
  for (const CloudView& puff : view.clouds)
    all.push_back({puff.pos, {kind_of(puff.cloud).glyph, Layer::Cloud}});
  for (const TrapView& trap : view.traps) all.push_back({trap.pos, {trap.glyph, Layer::Trap}});
  for (const FloorItemView& item : view.items) all.push_back({item.pos, {item.glyph, Layer::Item}});
  all.push_back({view.hero.pos, {{'@', Hue::White}, Layer::Hero}});
  for (const MonsterView& monster : view.monsters)
    all.push_back({monster.pos, {monster.glyph, Layer::Monster}});
  return all;
}

Grid<Shown> picture_of(const PlayerView& view) {
  Grid<Shown> picture(view.map.size());
  for (const Pos cell : picture.bounds()) picture[cell].glyph = kind_of(view.map[cell]).glyph;
  for (const Overlay& overlay : overlays_of(view)) picture[overlay.pos] = overlay.shown;
  return picture;
}

std::vector<std::string> rows_of(const PlayerView& view) {
  std::vector<std::string> rows(view.map.height(), std::string(view.map.width(), ' '));
  for (int y = 0; y < view.map.height(); ++y) {
    char* symbol = rows[y].data();
    for (const Terrain terrain : view.map.row(y)) *symbol++ = kind_of(terrain).glyph.symbol;
  }
  for (const auto& [cell, shown] : overlays_of(view)) rows[cell.y][cell.x] = shown.glyph.symbol;
  return rows;
}

}  // namespace rl
