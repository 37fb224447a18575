#include "app/playback_buffer.hpp"

#include <algorithm>

#include "app/reenactment.hpp"
#include "base/text.hpp"

namespace rl {
namespace {

constexpr int kMostCellsCopied = 250'000;  // 130 screens of 80x24, in 4 MB.
constexpr int kLeastSpacing = 50;

int spacing_for(const Recording& recording) {
  int most_cells = 1;
  for (const Recording::CastFrame& shot : recording.shots) {
    const Size size = shot.resized.value_or(recording.size);
    most_cells = std::max(most_cells, size.width * size.height);
  }
  const int copies = kMostCellsCopied / most_cells;
  return std::max(static_cast<int>(recording.shots.size()) / copies + 1, kLeastSpacing);
}

}  // namespace

PlaybackBuffer::PlaybackBuffer(Recording recording)
    : recording_(std::move(recording)),
      screen_(recording_.size),
      spacing_(spacing_for(recording_)),
      copies_{screen_} {}

PlaybackBuffer::Contents PlaybackBuffer::contents() const {
  Contents contents{
      .title = recording_.title, .cut_short = recording_.cut_short, .size = recording_.size};
  for (const Recording::CastFrame& shot : recording_.shots) contents.times.push_back(shot.time);
  for (const auto& [shot, label] : recording_.markers) contents.markers.push_back({shot, label});
  return contents;
}

Frame PlaybackBuffer::picture_at(int shot) {
  const int wanted = shot + 1;
  const int copy = std::min(wanted / spacing_, static_cast<int>(copies_.size()) - 1);
  if (wanted < fed_ || copy * spacing_ > fed_) {
    screen_ = copies_[copy];
    fed_ = copy * spacing_;
  }
  while (fed_ < wanted) {
    const Recording::CastFrame& next = recording_.shots[fed_++];
    if (next.resized) screen_.resize(*next.resized);
    screen_.feed(next.output);
    if (fed_ == spacing_ * std::ssize(copies_)) copies_.push_back(screen_);
  }
  return screen_.picture();
}

std::optional<Error> play_recording(ui::Ui& screens, std::string_view cast,
                                    ui::AfterPlayback after) {
  Result<Recording> recording = read_recording(cast);
  if (!recording)
    return Error{fmt::format("That recording cannot be played: {}.", recording.error().message)};
  screens.show_alone(ui::playback_screen(playback_of(std::move(*recording)), after));
  return std::nullopt;
}

}  // namespace rl
