#pragma once

#include "base/clusters.hpp"
#include "protocol/tiles.hpp"

namespace rl::web {

// What xterm.js asks of a Unicode provider, answered by the core's own rules. From the lowest bit:
// whether the character goes in the cell before, two bits for the cell's width, and then whatever
// we need to remember. `preceding` is the last answer, or 0 once the cursor has been moved.
inline unsigned cell_properties_of(char32_t character, unsigned preceding) {
  constexpr unsigned kColumnsShift = 3;
  constexpr unsigned kTailShift = 11;
  constexpr unsigned kTwoColumns = 2U << kColumnsShift | 2U << 1U;
  if (is_in_tile_font(character)) return kTwoColumns | (character >= kFirstMark ? 1U : 0U);
  const ClusterState before = {.tail = static_cast<ClusterState::Tail>(preceding >> kTailShift),
                               .columns = static_cast<std::uint8_t>(preceding >> kColumnsShift)};
  const ClusterState after = before.after(character);

  // A cell of xterm.js is at most two columns wide, so each part of a syllable gets its own.
  const unsigned added = after.is_new ? after.columns : after.columns - before.columns;
  const bool joins = !after.is_new && (added == 0 || after.tail == ClusterState::Tail::Emoji);
  const unsigned width = joins ? (preceding >> 1U & 3U) + added : added;
  return static_cast<unsigned>(after.tail) << kTailShift |
         unsigned{after.columns} << kColumnsShift | width << 1U | (joins ? 1U : 0U);
}

}  // namespace rl::web
