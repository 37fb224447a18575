#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "protocol/view.hpp"

// Noticing what a player would want to stop for.
namespace rl::ui {

inline bool walking_tires(const PlayerView& view) { return view.mode->features.tiring_steps; }

std::vector<Pos> known_stairs(const PlayerView& view);
const MonsterView* hunter_in_sight(const PlayerView& view);  // Null if there is none.

// What a player would remember of a level, beyond its map.
struct Bearings {
  std::vector<Pos> sleepers;     // Where monsters were last seen resting.
  std::vector<Pos> passed_over;  // Signs that were read, and items stood on but not taken.

  void note(const PlayerView& view);
};

// Remembers one moment, to say in a sentence what is new since.
class InterruptWatch {
 public:
  InterruptWatch() = default;
  InterruptWatch(const PlayerView& view, const Bearings& bearings);

  std::optional<std::string> danger_in(const PlayerView& view) const;  // An enemy, or a wound.
  std::optional<std::string> news_in(const PlayerView& view) const;    // Those, or anything else.

 private:
  const MonsterView* newcomer_in(const PlayerView& view) const;
  std::optional<std::string> change_in(const PlayerView& view) const;
  std::optional<std::string> find_in(const PlayerView& view) const;

  HeroView hero_;
  std::vector<std::string_view> enemies_;
  std::vector<Pos> sleepers_;
  std::vector<Pos> landmarks_;  // Items, traps and stairs.
  std::string hint_;
  bool cloudy_ = false;
};

}  // namespace rl::ui
