#include "app/playback.hpp"

#include <algorithm>

namespace rl {
namespace {

constexpr int kSlowest = 25;
constexpr int kFastest = 3200;
constexpr Millis kSkip = 10'000;
constexpr Millis kShortestWait = 16;
constexpr Millis kLongestLateness = 250;
constexpr Millis kJustAfterMarker = 1500;

}  // namespace

Playback::Playback(Recording recording) : buffer_(std::move(recording)) {}

void Playback::point(Key gesture) {
  if (gesture.code != Key::Code::Click) return;
  const Size window = frame_.cells.size();
  if (const auto key = ui::playback_key_at(gesture.at, buffer_.picture(), progress(), window))
    handle(*key);
}

void Playback::handle(Key key) {
  if (key.from_mouse()) return point(key);
  if (showing_keys_) {
    showing_keys_ = false;
  } else if (const std::optional<ui::Control> control = ui::control_for(key)) {
    obey(*control);
  } else if (key.character >= U'0' && key.character <= U'9') {
    const auto tenths = static_cast<int>(key.character - U'0');
    go_to(buffer_.shot_at(buffer_.time_of(buffer_.last_shot()) * tenths / 10));
  } else {
    return;
  }
  last_tick_.reset();
}

void Playback::obey(ui::Control control) {
  using ui::Control;
  switch (control) {
    case Control::Pause:
      paused_ = !paused_ && !ended();
      if (ended()) go_to(0);
      break;
    case Control::StepBack:
    case Control::StepOn:
      paused_ = true;
      return go_to(buffer_.shot() + (control == Control::StepOn ? 1 : -1));
    case Control::SkipBack: return skip(-kSkip);
    case Control::SkipOn: return skip(kSkip);
    case Control::LevelBack: return go_to(marker_before());
    case Control::LevelOn: return go_to(marker_after());
    case Control::Start: return go_to(0);
    case Control::End: return go_to(buffer_.last_shot());
    case Control::Slower: speed_ = std::max(speed_ / 2, kSlowest); break;
    case Control::Faster: speed_ = std::min(speed_ * 2, kFastest); break;
    case Control::Keys: showing_keys_ = true; break;
    case Control::Leave: closed_ = true; break;
  }
}

void Playback::go_to(int shot) {
  buffer_.wind_to(shot);
  position_ = buffer_.time_of(buffer_.shot());
}

void Playback::skip(Millis span) { go_to(buffer_.shot_at(position_ + span)); }

// A marker only just passed does not count, or going back while playing would never get beyond it.
int Playback::marker_before() const {
  const int before = running() ? buffer_.shot_at(position_ - kJustAfterMarker) : buffer_.shot();
  int found = 0;
  for (const Recording::Marker& marker : buffer_.recording().markers) {
    if (marker.shot < before) found = marker.shot;
  }
  return found;
}

int Playback::marker_after() const {
  for (const Recording::Marker& marker : buffer_.recording().markers) {
    if (marker.shot > buffer_.shot()) return marker.shot;
  }
  return buffer_.last_shot();
}

std::optional<Millis> Playback::next_tick() const {
  if (!running()) return std::nullopt;
  if (!last_tick_) return 0;
  const Millis ahead = buffer_.time_of(buffer_.shot() + 1) - position_;
  return *last_tick_ + std::max((ahead * 100 + speed_ - 1) / speed_, kShortestWait);
}

void Playback::tick(Millis now) {
  if (!running()) return;
  if (last_tick_) {
    // A suspended program or a hidden tab takes up where it stopped.
    const Millis until = std::min(now, *next_tick() + kLongestLateness);
    position_ += (until - *last_tick_) * speed_ / 100;
    buffer_.wind_to(std::max(buffer_.shot_at(position_), buffer_.shot()));
    position_ = std::min(position_, buffer_.time_of(buffer_.last_shot()));
  }
  last_tick_ = now;
}

ui::Progress Playback::progress() const {
  const Recording& recording = buffer_.recording();
  ui::Progress progress{.title = recording.title,
                        .time = buffer_.time_of(buffer_.shot()),
                        .length = buffer_.time_of(buffer_.last_shot()),
                        .speed = speed_,
                        .paused = paused_,
                        .ended = ended(),
                        .cut_short = recording.cut_short,
                        .showing_keys = showing_keys_};
  for (const Recording::Marker& marker : recording.markers) {
    if (marker.shot <= buffer_.shot()) progress.marker = marker.label;
  }
  return progress;
}

const Frame& Playback::frame(Size window, bool ascii) {
  frame_ = ui::playback_frame(buffer_.picture(), progress(), window, ascii);
  return frame_;
}

}  // namespace rl
