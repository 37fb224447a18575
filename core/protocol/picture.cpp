#include "protocol/picture.hpp"

namespace rl {
namespace {

constexpr auto kSymbols = [] {
  std::array<char, std::size(kTerrains)> symbols{};
  for (const Terrain terrain : all_of<Terrain>())
    symbols[index_of(terrain)] = kind_of(terrain).glyph.symbol;
  return symbols;
}();

}  // namespace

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

Grid<char> symbols_of(const PlayerView& view) {
  Grid<char> symbols(view.map.size());
  for (int y = 0; y < view.map.height(); ++y) {
    char* symbol = symbols.row(y).data();
    for (const Terrain terrain : view.map.row(y)) *symbol++ = kSymbols[index_of(terrain)];
  }
  for (const auto& [cell, shown] : overlays_of(view)) symbols[cell] = shown.glyph.symbol;
  return symbols;
}

}  // namespace rl
