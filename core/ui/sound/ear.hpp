#pragma once

#include <array>
#include <utility>
#include <vector>

#include "protocol/cue.hpp"
#include "protocol/event.hpp"
#include "protocol/view.hpp"

namespace rl::ui {

// The little of a view that is needed to hear what has changed in the next.
struct Earlier {
  Pos pos;
  int turn = 0;
  int level = 0;
  int things_carried = 0;
  bool veiled = false;
  bool prize_is_left = false;
  bool has_flame = false;
  Status status = Status::Playing;
  std::array<Terrain, 8> around{};  // In the order of Dir.
  std::vector<Pos> others;          // Where anyone was seen or heard.
};

// Turns each command's events and view into cues. It has nothing else, so it gives nothing away.
class Ear {
 public:
  void open(const PlayerView& view);  // A game begins or is resumed, in silence.
  void listen(const PlayerView& view, const Events& events);

  // Since the last call: the few most pressing, and of each voice only the loudest.
  SoundCues take() { return std::exchange(cues_, {}); }

 private:
  Earlier earlier_;
  SoundCues cues_;
};

}  // namespace rl::ui
