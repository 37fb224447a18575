#include "protocol/picture.hpp"

namespace rl {

Grid<Shown> picture_of(const PlayerView& view) {
  using Layer = Shown::Layer;
  // Painted from the bottom layer up.
  Grid<Shown> picture(view.map.size());
  for (const Pos cell : picture.bounds()) picture[cell].glyph = kind_of(view.map[cell]).glyph;
  for (const Pos sign : view.signs) picture[sign] = {kSignGlyph, Layer::Item};
  for (const CloudView& puff : view.clouds)
    picture[puff.pos] = {kind_of(puff.cloud).glyph, Layer::Cloud};
  for (const TrapView& trap : view.traps) picture[trap.pos] = {trap.glyph, Layer::Trap};
  for (const FloorItemView& item : view.items) picture[item.pos] = {item.glyph, Layer::Item};
  picture[view.hero.pos] = {{'@', Hue::White}, Layer::Hero};
  for (const MonsterView& monster : view.monsters) {
    picture[monster.pos] = {monster.glyph, Layer::Monster};
  }
  return picture;
}

std::vector<std::string> rows_of(const PlayerView& view) {
  const Grid<Shown> picture = picture_of(view);
  std::vector<std::string> rows(picture.height(), std::string(picture.width(), ' '));
  for (const Pos cell : picture.bounds()) rows[cell.y][cell.x] = picture[cell].glyph.symbol;
  return rows;
}

}  // namespace rl
