#pragma once

#include <cstdint>
#include <vector>

#include "engine/game.hpp"

namespace rl {

// A game mode is data and a few hooks. The engine knows no mode by name.
struct Mode {
  ModeInfo info;
  Content content;
  int deepest = 1;

  // Takes no Game, so that a level cannot depend on how the ones above it were played.
  Level (*build_level)(std::uint64_t seed, int depth) = nullptr;
  void (*outfit_hero)(Game& game) = nullptr;
  void (*on_arrival)(Game& game) = nullptr;
  Cost (*climb)(Game& game) = nullptr;  // The hero is on stairs up.
  void (*melee)(Game& game, Creature& attacker, Creature& defender) = nullptr;
  void (*end_turn)(Game& game) = nullptr;  // After the monsters have moved.
  int (*score)(const Game& game) = nullptr;
  // Takes the view, so that the status line cannot give away a secret.
  std::vector<Gauge> (*gauges)(const PlayerView& view) = nullptr;
};

}  // namespace rl
