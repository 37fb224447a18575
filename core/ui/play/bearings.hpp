#pragma once

#include <optional>
#include <vector>

#include "protocol/view.hpp"

namespace rl::ui {

// What a player would remember of a level, beyond its map.
struct Bearings {
  // Something that was stood on and is still there: a sign, or an item that was not taken.
  struct Passed {
    Pos pos;
    std::size_t pack_size = 0;
    bool floating = false;
  };

  std::vector<Pos> sleepers;  // Where monsters were last seen resting.
  std::vector<Passed> passed_over;
  std::optional<Pos> hero;
  std::optional<MonsterView> trader;  // As last seen.
  bool has_just_met_trader = false;
  std::vector<Pos> coffers_reached;  // Exploring goes up to each only once.
  std::optional<Pos> coffer_just_reached;
  std::vector<MonsterView> people;  // Who will talk, as last seen, in the order met.

  void note(const PlayerView& view);

 private:
  void note_passed_over(const PlayerView& view);
};

}  // namespace rl::ui
