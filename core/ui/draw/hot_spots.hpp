#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/key.hpp"

namespace rl::ui {

// What the mouse means on each part of the window. Widgets record it as they draw, so a screen made
// of them needs to know nothing of the mouse.
class HotSpots {
 public:
  struct Spot {
    Rect area;
    Key::Code gesture = Key::Code::Click;
    std::optional<Key> key;  // None if it only shields what lies under it.
    std::string words = {};  // What is written there, if it is a button made of letters.
  };

  void add(const Spot& spot) { spots_.push_back(spot); }
  void clear() { spots_.clear(); }

  // Letters side by side that press the same key make one spot.
  void add_letter(Pos at, char32_t letter, Key key);

  // Shields `area` from hovering and clicks. A click presses `key` instead, if there is one.
  void cover(const Rect& area, std::optional<Key> key = std::nullopt);

  // `area` stands for a cell of the map.
  void add_map_cell(const Rect& area, Pos cell);

  // Wherever the pointer is.
  void add_wheel(Key up, Key down);

  const Spot* find(Key::Code gesture, Pos at) const;  // The last one added, or null.
  bool offers(Key key) const;
  const std::vector<Spot>& all() const { return spots_; }

 private:
  std::vector<Spot> spots_;
};

constexpr Key key_of_row(int row) { return {.code = Key::Code::MenuRow, .at = {0, row}}; }
constexpr Key key_of_cell(Pos cell) { return {.code = Key::Code::MapCell, .at = cell}; }

}  // namespace rl::ui
