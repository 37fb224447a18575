#include "app/playback_buffer.hpp"

#include <algorithm>

namespace rl {
namespace {

constexpr int kMostCellsCopied = 250'000;  // 130 screens of 80x24, in 4 MB.
constexpr int kLeastSpacing = 50;

int spacing_for(const Recording& recording) {
  const int copies = kMostCellsCopied / (recording.size.width * recording.size.height);
  return std::max(static_cast<int>(recording.shots.size()) / copies + 1, kLeastSpacing);
}

}  // namespace

PlaybackBuffer::PlaybackBuffer(Recording recording)
    : recording_(std::move(recording)),
      screen_(recording_.size),
      spacing_(spacing_for(recording_)),
      copies_{screen_} {
  wind_to(0);
}

int PlaybackBuffer::shot_at(std::int64_t time) const {
  const auto& shots = recording_.shots;
  const auto later =
      std::partition_point(shots.begin(), shots.end(),
                           [&](const Recording::CastFrame& shot) { return shot.time <= time; });
  return std::max(static_cast<int>(later - shots.begin()) - 1, 0);
}

void PlaybackBuffer::wind_to(int shot) {
  const int wanted = std::clamp(shot, 0, last_shot()) + 1;
  const int copy = std::min(wanted / spacing_, static_cast<int>(copies_.size()) - 1);
  if (wanted < fed_ || copy * spacing_ > fed_) {
    screen_ = copies_[copy];
    fed_ = copy * spacing_;
  }
  while (fed_ < wanted) {
    screen_.feed(recording_.shots[fed_++].output);
    if (fed_ == spacing_ * std::ssize(copies_)) copies_.push_back(screen_);
  }
}

}  // namespace rl
