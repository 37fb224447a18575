#pragma once

namespace rl::thief {

// Ways to play a heist worse, besides those of Skills. Each measures what a rule is worth.
struct Manner {
  bool hears = true;       // Without it, footsteps are ignored, its own as well.
  bool buys = true;        // Without it, the fence only banks.
  bool fells_all = false;  // With it, whoever can be felled is.
};

}  // namespace rl::thief
