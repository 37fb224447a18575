#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "engine/state/game.hpp"

namespace rl {

// What a tool does that its figures cannot say.
struct Device {
  std::string_view kind;
  // Where it is used or lands, or on the lamp or bell that it hits. False if it has done nothing.
  bool (*work)(Game& game, Pos cell) = nullptr;
  int noise = 0;
  // If it has these it is not thrown, but worked on one of them.
  std::vector<Pos> (*targets)(const Game& game) = nullptr;
  std::string_view verb;
};

}  // namespace rl

namespace rl::heist {

std::span<const Device> devices();

}  // namespace rl::heist
