#pragma once

#include <map>
#include <optional>
#include <vector>

#include "content/level_file/phrases.hpp"
#include "engine/state/game.hpp"

// The first half of reading a level file: from bytes to what they say. See docs/level-files.md.
namespace rl::level_file {

inline constexpr std::size_t kMostBytes = std::size_t{1024} * 1024;
inline constexpr int kLongestSide = 256;
inline constexpr std::size_t kLongestTitle = 60;
inline constexpr std::size_t kLongestSign = 240;

struct LegendEntry {
  Place place;
  std::vector<Phrase> phrases;  // What they name depends on the mode.
  std::string sign;
};

// One character of the picture.
struct Mark {
  char32_t symbol = ' ';
  Place place;
};

struct Drawing {
  std::string title;
  std::optional<Phrase> mode;
  std::optional<Goal> goal;
  Place goal_place;
  bool lit = true;
  std::map<char32_t, LegendEntry> legend;
  Grid<Mark> picture;  // Without its indentation, and with short rows filled out with spaces.
  Place picture_place;
};

Result<Drawing> parse(std::string_view bytes);

}  // namespace rl::level_file
