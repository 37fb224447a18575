#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/clusters.hpp"
#include "base/grid.hpp"

namespace rl {

// A small, strict terminal emulator. It knows only what the game has reason to send, and notes
// anything else, and any scrolling, as a fault.
class Vt {
 public:
  enum Ruleset {
    kAutowrap = 7,
    kCursor = 25,
    kMouseMotion = 1003,
    kSgrMouse = 1006,
    kAlternateScreen = 1049,
    kBracketedPaste = 2004
  };

  struct Cell {
    char32_t character = U' ';
    std::string ink;  // Empty for the default, else "ansi 9", "palette 208" or "rgb 1 2 3".
    std::string paper;
    bool bold = false;
    bool dim = false;
    bool reverse = false;

    bool operator==(const Cell&) const = default;
  };

  // Not every terminal erases to the pen's background.
  explicit Vt(Size size, bool erases_to_paper = true)
      : cells_(size), erases_to_paper_(erases_to_paper) {}

  // From now on it knows nothing of clusters, and has its own idea of each character's width.
  void measure_with(int (*columns)(char32_t)) { own_columns_ = columns; }

  void feed(std::string_view bytes);
  void resize(Size size);  // Loses the picture, as a real terminal may.

  const Grid<Cell>& cells() const { return cells_; }
  std::string text() const;  // Each row ends in a newline.
  bool shows(std::string_view part) const { return text().find(part) != std::string::npos; }
  bool has(Ruleset mode) const { return modes_.contains(mode); }
  std::optional<Pos> cursor() const;  // None if hidden.
  bool pen_is_plain() const { return pen_ == Cell{}; }
  const std::vector<std::string>& faults() const { return faults_; }

 private:
  bool run_pending();
  void run_sequence(std::string_view parameters, char action);
  void set_mode(int mode, bool on);
  void set_pen(const std::vector<int>& codes);
  void write(char32_t character);
  void put(char32_t character);
  void move_to(Pos to);
  void line_feed();
  void erase(const Rect& area);

  Grid<Cell> cells_;
  bool erases_to_paper_;
  std::set<int> modes_ = {kAutowrap, kCursor};
  Cell pen_;
  Pos at_;
  bool wrap_due_ = false;
  std::string pending_;
  int (*own_columns_)(char32_t) = nullptr;
  ClusterState cluster_state_;
  std::string cluster_;
  Pos cluster_start_;
  std::vector<std::string> faults_;
};

}  // namespace rl
