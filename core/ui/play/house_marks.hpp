#pragma once

#include "protocol/view.hpp"

namespace rl::ui {

// What the map of a heist writes in the second column of a cell, so that no mark is only a colour.

inline constexpr char32_t kWatchedMark = U'/';
inline constexpr char32_t kThreatenedMark = U'X';
inline constexpr char32_t kNoiseMark = U'\'';
inline constexpr char32_t kBellSign = U'Δ';  // Over one who is running for it.

// It fills both columns, and is like nothing else even when a mark has the second.
constexpr char32_t prize_symbol(bool ascii) { return ascii ? U'$' : U'£'; }

// This one takes the first column, if nothing lies there.
constexpr char32_t heard_mark(bool ascii) { return ascii ? U')' : U'♪'; }

// ASCII has no diagonal arrows, so those are the keypad's digits.
constexpr char32_t arrow_for(Dir dir, bool ascii) {
  const std::u32string_view arrows = ascii ? U"7^9< >1v3" : U"↖↑↗← →↙↓↘";
  const Pos way = offset_of(dir);
  const int place = (way.y + 1) * 3 + way.x + 1;
  return arrows[static_cast<std::size_t>(place)];
}

}  // namespace rl::ui
