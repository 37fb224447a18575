#pragma once

#include <string_view>

#include "app/session.hpp"

namespace rl {

// A game, and the text of the file that it is played from.
struct Edition {
  const Session& session;
  std::string_view text;
};

// The level that was in play, begun again as it is now written, with what the hero had on arriving
// there. `now` has only just started. Nothing in the result points into `before`.
Session carried_over(Edition before, Edition now);

}  // namespace rl
