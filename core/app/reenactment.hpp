#pragma once

#include <memory>

#include "records/recording.hpp"
#include "ui/playback/playback_screen.hpp"

namespace rl {

// Cropping a recording loses its status and log. So where its frames do not fit and its commands
// can be played again, they are, and drawn for the room that there is.
std::unique_ptr<ui::PlaybackSource> playback_of(Recording recording);

}  // namespace rl
