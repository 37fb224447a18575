#include "app/playback_buffer.hpp"

#include <algorithm>
#include <utility>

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
      copies_{screen_} {
  contents_.title = recording_.title;
  contents_.cut_short = recording_.cut_short;
  for (const Recording::CastFrame& shot : recording_.shots) contents_.times.push_back(shot.time);
  for (const auto& [shot, label] : recording_.markers) contents_.markers.push_back({shot, label});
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

}  // namespace rl
