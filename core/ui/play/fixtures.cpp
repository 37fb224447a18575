#include "ui/play/fixtures.hpp"

namespace rl::ui {

std::vector<Pos> known_stairs(const PlayerView& view) {
  std::vector<Pos> stairs;
  for (int y = 0; y < view.map.height(); ++y) {
    int x = 0;
    for (const Terrain terrain : view.map.row(y)) {
      if (terrain == Terrain::StairsDown || terrain == Terrain::StairsUp) stairs.push_back({x, y});
      ++x;
    }
  }
  return stairs;
}

std::vector<Pos> known_fixtures(const PlayerView& view) {
  std::vector<Pos> cells;
  if (view.mode->classic && !view.chapter) return cells;  // It has none to look for.
  for (const Pos cell : view.map.bounds()) {
    const Terrain terrain = view.map[cell];
    const bool is_bumped =
        terrain == Terrain::Lamp || terrain == Terrain::ColdLamp || terrain == Terrain::Bell;
    if (is_bumped || (is_drawn_by_authors(terrain) && terrain != Terrain::WardedWall))
      cells.push_back(cell);
  }
  return cells;
}

std::vector<Pos> exits_short_of(Pos goal, const PlayerView& view) {
  std::vector<Pos> exits;
  if (view.chapter) exits = known_stairs(view);
  std::erase(exits, goal);
  return exits;
}

}  // namespace rl::ui
