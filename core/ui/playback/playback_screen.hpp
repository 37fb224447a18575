#pragma once

#include <cstdint>
#include <memory>

#include "ui/playback/playback_source.hpp"
#include "ui/screen.hpp"

namespace rl::ui {

// Stay is for a page that has nothing else to show: the recording cannot be left.
enum class AfterPlayback : std::uint8_t { GoBack, Exit, Stay };

// It stands alone. A source that is past its first shot opens there, and always paused.
std::unique_ptr<Screen> playback_screen(std::shared_ptr<PlaybackSource> source, AfterPlayback after,
                                        bool paused = false);

}  // namespace rl::ui
