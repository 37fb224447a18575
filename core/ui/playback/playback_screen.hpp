#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "ui/screen.hpp"

namespace rl::ui {

// A recording that can be wound to any of its shots. The screens cannot read one themselves.
class PlaybackSource {
 public:
  struct Marker {
    int shot = 0;  // The first that follows it.
    std::string label;
  };

  struct Contents {
    std::string title;
    std::vector<Millis> times;  // Of each shot, in order. There is at least one.
    std::vector<Marker> markers;
    bool cut_short = false;
    Size size;  // The least room that shows it whole.
  };

  virtual ~PlaybackSource() = default;

  virtual Contents contents() const = 0;
  virtual Frame picture_at(int shot) = 0;

  // The same moment laid out for less room, if it can be.
  virtual Frame picture_for(int shot, Size /*room*/) { return picture_at(shot); }
};

// Stay is for a page that has nothing else to show: the recording cannot be left.
enum class AfterPlayback : std::uint8_t { GoBack, Exit, Stay };

// It stands alone.
std::unique_ptr<Screen> playback_screen(std::unique_ptr<PlaybackSource> source,
                                        AfterPlayback after);

}  // namespace rl::ui
