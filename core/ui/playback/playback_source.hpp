#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "protocol/frame.hpp"
#include "ui/themes/theme.hpp"
#include "ui/timer.hpp"

namespace rl::ui {

// A run or a recording that can be wound to any of its shots. The screens cannot read one
// themselves.
class PlaybackSource {
 public:
  struct Marker {
    int shot = 0;  // The first that follows it.
    std::string label;
  };

  // On what a run from elsewhere says of itself.
  struct Verdict {
    std::string text;           // Empty if nothing is claimed.
    std::optional<bool> holds;  // None until that is known.
  };

  struct Contents {
    std::string title;
    std::vector<Millis> times;  // Of each shot, in order. There is at least one.
    std::vector<Marker> markers;
    bool cut_short = false;
    bool is_whole = true;   // If not, read_on() finds more.
    bool has_game = false;  // It is played afresh, and so can be taken over.
    Verdict verdict;
  };

  // Only what is reached in stride is animated and heard.
  enum class Approach : std::uint8_t { Jump, Stride };

  virtual ~PlaybackSource() = default;

  virtual const Contents& contents() const = 0;
  virtual void read_on() {}  // For no longer than a key can wait.

  virtual int shot() const = 0;
  virtual void go_to(int shot, Approach approach) = 0;
  virtual std::string in_words() const { return ""; }  // The shot, for a listener.

  virtual Frame picture(Size room) = 0;  // It may be of any size, all the same.
  virtual Size least_room() const = 0;   // That shows it whole.
  virtual const Theme& theme() const { return kDarkTheme; }

  // For what moves within a shot.
  virtual std::optional<Millis> next_tick() const { return std::nullopt; }
  virtual void tick(Millis /*now*/) {}
};

}  // namespace rl::ui
