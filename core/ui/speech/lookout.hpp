#pragma once

#include <string>
#include <vector>

#include "protocol/view.hpp"

// A heist's marks, sounds and clocks, in words.
namespace rl::ui {

// Tells of the marks round the hero after every move, and of what is heard as that changes.
class Lookout {
 public:
  void report(const PlayerView& view, std::vector<std::string>& speech);

 private:
  bool had_marks_ = false;
  std::vector<Pos> heard_;
};

// "Watched: here, north and east.", and the same for threatened. Each only if there is any.
std::vector<std::string> marks_in_words(const PlayerView& view);

// "Heard: 3 east; 2 west, 4 north.", nearest first. Empty if nothing is.
std::string heard_in_words(const PlayerView& view);

// What follows a monster's `state`: ", running for the bell, facing east".
std::string conduct_in_words(const MonsterView& monster, std::string_view state);

// What a move that way would do and how loud it would be: " Step: watched, noise 3."
std::string step_in_words(Dir dir, const PlayerView& view);

// The alarm, the house clock, the purse, the prize and the boons.
std::vector<std::string> heist_in_words(const PlayerView& view);

}  // namespace rl::ui
