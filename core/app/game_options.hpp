#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/geometry.hpp"
#include "protocol/heist_terms.hpp"

namespace rl {

struct GameOptions {
  std::optional<std::string> mode;  // If none, that of the level, or else the default.
  std::optional<std::string> seed;
  std::optional<std::string> level;  // The bytes of a level file.
  bool daily = false;                // Today's seed. Not for a Session, which has no calendar.
  bool level_was_played = false;  // It is from a save or a recording, and is read as it was then.
  std::optional<std::string> calling;  // Only for a heist.
  std::vector<Vow> vows;               // Likewise. No host offers these.

  void set_terms(const HeistTerms& terms) {
    calling = id_of(terms.calling);
    vows = terms.vows;
  }
};

// Where an author wants to try a draft from.
struct DraftStart {
  int depth = 1;
  std::optional<Pos> cell;   // Of the level's picture.
  bool shows_pages = false;  // An intro would cover the map.
};

// Where several games share one store: whose run is whose, by seed.
struct Seat {
  std::optional<std::uint64_t> own;
  std::vector<std::uint64_t> others;
};

}  // namespace rl
