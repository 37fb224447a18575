#pragma once

#include "ui/playback/playback_controls.hpp"
#include "ui/playback/playback_source.hpp"

// The look of the screen that plays a recording.
namespace rl::ui {

Size window_for_playback(const PlaybackSource& source);  // The least that shows it whole.

// Its picture may hold any characters.
void draw_playback(Canvas& canvas, PlaybackSource& source, const Progress& progress);

}  // namespace rl::ui
