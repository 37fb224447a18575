#pragma once

#include "modes/rulesets.hpp"
#include "records/storage.hpp"

namespace rl {

// A player's files, and the rulesets that it takes to read the games in them.
struct Archive {
  Archive(Storage& files, const Rulesets& known = built_in_rulesets())
      : storage(files), rulesets(known) {}

  Storage& storage;
  const Rulesets& rulesets;
};

}  // namespace rl
