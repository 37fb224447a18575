#include "content/levels/hunt_and_kill.hpp"

// Hunt-and-kill: walk at random through fresh rock until boxed in, then hunt for a fresh cell
// beside the maze, join it on, and walk again from there.
namespace rl {
namespace {

class Carver {
 public:
  Carver(Grid<Terrain>& terrain, Rng& rng)
      : terrain_(terrain), rng_(rng), inside_(terrain.bounds().grown(-1)), carved_(terrain.size()) {
    for (int y = 1; y <= inside_.bottom(); y += 2) {
      for (int x = 1; x <= inside_.right(); x += 2) fresh_.push_back({x, y});
    }
  }

  std::vector<Pos> carve_all() {
    while (const std::optional<Pos> cell = hunt()) walk_from(*cell);
    return order_;
  }

 private:
  bool is_fresh(Pos cell) const {
    return inside_.contains(cell) && terrain_[cell] == Terrain::Wall;
  }
  bool is_carved(Pos cell) const { return carved_.value_or(cell, false); }

  void carve(Pos cell) {
    terrain_[cell] = Terrain::Corridor;
    carved_[cell] = true;
    order_.push_back(cell);
  }

  // A random way to a cell, two steps off, that suits. Null if there is none.
  template <class Suits>
  const Dir* pick_way(Pos from, Suits suits) {
    return rng_.pick_weighted(kStraightDirs,
                              [&](Dir dir) { return suits(from + dir + dir) ? 1 : 0; });
  }

  void walk_from(Pos cell) {
    carve(cell);
    while (const Dir* way = pick_way(cell, [&](Pos next) { return is_fresh(next); })) {
      carve(cell + *way);
      cell = cell + *way + *way;
      carve(cell);
    }
  }

  std::optional<Pos> hunt() {
    std::erase_if(fresh_, [&](Pos cell) { return terrain_[cell] != Terrain::Wall; });
    for (const Pos cell : fresh_) {
      const Dir* way = pick_way(cell, [&](Pos next) { return is_carved(next); });
      if (way == nullptr) continue;
      carve(cell + *way);
      return cell;
    }
    if (fresh_.empty()) return std::nullopt;
    return rng_.pick(fresh_);
  }

  Grid<Terrain>& terrain_;
  Rng& rng_;
  Rect inside_;
  Grid<bool> carved_;
  std::vector<Pos> fresh_;
  std::vector<Pos> order_;
};

}  // namespace

std::vector<Pos> carve_maze(Grid<Terrain>& terrain, Rng& rng) {
  return Carver(terrain, rng).carve_all();
}

}  // namespace rl
