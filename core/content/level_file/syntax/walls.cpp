#include "content/level_file/syntax/walls.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace rl::level_file::syntax {
namespace {

class Walls {
 public:
  Walls(const Grid<Stroke>& strokes, const OwnSymbols& own) : strokes_(strokes), own_(own) {
    for (int y = 0; y < strokes.height(); ++y) survey(y);
  }

  bool are_foreign() const { return ruled_ || boxed_ || shaded_; }

  // What the cell would have been in a plain picture.
  char32_t plain_at(Pos cell) const {
    const char32_t symbol = at(cell);
    if (symbol == U'░') return boxed_ || ruled_ || hashed_ ? '.' : '#';
    const bool wall = is_line(cell) || (symbol == '+' && is_junction(cell)) ||
                      (ruled_ && is_among(symbol, U"/\\") && touches_line(cell)) ||
                      is_round_corner(cell);
    return wall ? '#' : strokes_[cell].symbol;
  }

  // Of a door between two lines, the cell on either side that holds a #.
  std::optional<Pos> corridor_from(Pos door) const {
    if (at(door) != '+' || is_junction(door)) return std::nullopt;
    for (const Pos step : {Pos{1, 0}, Pos{-1, 0}, Pos{0, 1}, Pos{0, -1}}) {
      const Pos ahead{door.x + step.x, door.y + step.y};
      if (at(ahead) == '#' && is_line({door.x + step.y, door.y + step.x}) &&
          is_line({door.x - step.y, door.y - step.x}))
        return ahead;
    }
    return std::nullopt;
  }

 private:
  // Zero for a symbol of the author's own.
  char32_t at(Pos cell) const {
    const char32_t symbol = strokes_.value_or(cell, {}).symbol;
    return symbol != '.' && symbol != ' ' && own_.contains(symbol) ? 0 : symbol;
  }

  void survey(int y) {
    std::u32string cells;
    for (int x = 0; x < strokes_.width(); ++x) cells += at({x, y});
    const Text row = trimmed(cells);
    // One bar in a room might be meant for a door or a sign, and is left to be asked about.
    const bool edge = has_only(row, U"-=_+|/\\ ") && row.size() > 2;
    ruled_ = ruled_ || row.starts_with('|') || row.ends_with('|') || (edge && has_any(row, U"-="));
    edges_.push_back(edge ? 1 : 0);
    for (const char32_t symbol : row) {
      shaded_ = shaded_ || symbol == U'░';
      hashed_ = hashed_ || symbol == '#';
      boxed_ = boxed_ || (symbol != U'░' && is_drawn_wall(symbol));
    }
  }

  bool is_line(Pos cell) const {
    const char32_t symbol = at(cell);
    if (is_drawn_wall(symbol)) return symbol != U'░';
    if (!ruled_) return false;
    return is_among(symbol, U"-|") ||
           (is_among(symbol, U"=_") && edges_[static_cast<std::size_t>(cell.y)] != 0);
  }

  bool touches_line(Pos cell) const {
    return is_line({cell.x - 1, cell.y}) || is_line({cell.x + 1, cell.y}) ||
           is_line({cell.x, cell.y - 1}) || is_line({cell.x, cell.y + 1});
  }

  // The ends of `.---.` and `'---'`.
  bool is_round_corner(Pos cell) const {
    if (!ruled_ || !is_among(at(cell), U".,'`")) return false;
    const auto between = [&](int dx, int dy, char32_t line) {
      const char32_t before = at({cell.x - dx, cell.y - dy});
      const char32_t after = at({cell.x + dx, cell.y + dy});
      return (before == line && after == ' ') || (before == ' ' && after == line);
    };
    return between(1, 0, '-') && between(0, 1, '|');
  }

  // A door has walls on two opposite sides at most. Where walls meet, they come from both ways.
  bool is_junction(Pos cell) const {
    const auto joins = [&](int dx, int dy) {
      const Pos next{cell.x + dx, cell.y + dy};
      return is_line(next) || at(next) == '+';
    };
    return touches_line(cell) && (joins(-1, 0) || joins(1, 0)) && (joins(0, -1) || joins(0, 1));
  }

  const Grid<Stroke>& strokes_;
  const OwnSymbols& own_;
  std::vector<int> edges_;  // For each row, whether it is all lines.
  bool ruled_ = false;      // It has walls of - and |.
  bool boxed_ = false;
  bool shaded_ = false;
  bool hashed_ = false;
};

}  // namespace

void make_walls_plain(Grid<Stroke>& strokes, const OwnSymbols& own) {
  const Walls walls(strokes, own);
  if (!walls.are_foreign()) return;
  Grid<Stroke> plain = strokes;
  for (const Pos cell : strokes.bounds()) plain[cell].symbol = walls.plain_at(cell);
  strokes = std::move(plain);
}

std::optional<Mistake> doubt_about_corridors(const Grid<Stroke>& strokes, const OwnSymbols& own) {
  const Walls walls(strokes, own);
  if (!walls.are_foreign()) return std::nullopt;
  for (const Pos cell : strokes.bounds()) {
    if (const std::optional<Pos> corridor = walls.corridor_from(cell)) {
      return Mistake{strokes[*corridor].place,
                     "# is a wall here, not a corridor: draw corridors with dots"};
    }
  }
  return std::nullopt;
}

}  // namespace rl::level_file::syntax
