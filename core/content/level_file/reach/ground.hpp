#pragma once

#include <array>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "content/level_file/reach/fact.hpp"
#include "content/level_file/reach/outline.hpp"

namespace rl::level_file::reach {

// How far the hero could get on one drawn level. It only ever grows, as it learns of cells that
// might be passed, so each cell is visited a few times in all.
class Ground {
 public:
  explicit Ground(const LevelOutline& level);

  // Takes in a fact about this level, and returns the facts that follow from it.
  std::vector<Fact> learn(const Fact& fact);

  struct Obstacle {
    Pos cell;                    // One that keeps the fact from holding.
    std::optional<Pos> barrier;  // The first on a way to it. With none, it is walled off.
  };
  // `barriers` are the symbols that are shut, but that were surely meant to open.
  Obstacle obstacle_to(const Fact& fact, const std::set<Symbol>& barriers);

  // The fewest moves to each cell, if all that might be passed is open. -1 where there is no way.
  Grid<int> fewest_moves() const;

 private:
  // What spreads over the level. Each is wherever the one before it is.
  enum Spread : std::uint8_t { kHero, kMissile, kWeight };
  enum Mark : std::uint8_t { kOpen, kTouched, kHeroMark, kMissileMark, kWeightMark };
  struct Visit {
    Spread spread;
    Pos cell;
  };

  static Mark mark_of(Spread spread) { return static_cast<Mark>(kHeroMark + int{spread}); }
  bool has(Pos cell, Mark mark) const { return (marks_[cell] & (1U << mark)) != 0; }
  bool is_chasm(Pos cell) const { return chasms_[cell]; }
  std::span<const Dir> hero_dirs() const;
  bool can_round_corner(Pos from, Dir dir) const;
  bool set(Pos cell, Mark mark);
  void occupy(Pos cell, Spread spread);
  void spread_from(const Visit& visit);
  void look_again_from(Pos cell);
  void open(Symbol symbol);
  Grid<std::optional<Pos>> first_barriers(const std::set<Symbol>& barriers) const;

  const LevelOutline& level_;
  const Grid<Symbol>& symbols_;
  Rect inside_;
  bool diagonals_;
  Grid<bool> chasms_;
  Grid<std::uint8_t> marks_;
  std::map<Symbol, std::array<std::size_t, kWeightMark + 1>> marked_;  // How many have each mark.
  std::vector<Visit> waiting_;
  std::vector<Fact> news_;
  Grid<std::optional<Pos>> barriers_;  // Empty until it is needed, and after more is learnt.
};

}  // namespace rl::level_file::reach
