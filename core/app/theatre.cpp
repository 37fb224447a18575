#include "app/theatre.hpp"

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

Theatre::Theatre(Recording recording) : reel_(std::move(recording)) {}

void Theatre::point(Key gesture) {
  if (gesture.code != Key::Code::Click) return;
  const Size window = frame_.cells.size();
  if (const auto key = ui::player_key_at(gesture.at, reel_.picture(), progress(), window))
    handle(*key);
}

void Theatre::handle(Key key) {
  if (key.from_mouse()) return point(key);
  if (showing_keys_) {
    showing_keys_ = false;
  } else if (const std::optional<ui::Control> control = ui::control_for(key)) {
    obey(*control);
  } else if (key.character >= U'0' && key.character <= U'9') {
    const auto tenths = static_cast<int>(key.character - U'0');
    go_to(reel_.shot_at(reel_.time_of(reel_.last_shot()) * tenths / 10));
  } else {
    return;
  }
  last_tick_.reset();
}

void Theatre::obey(ui::Control control) {
  using ui::Control;
  switch (control) {
    case Control::Pause:
      paused_ = !paused_ && !ended();
      if (ended()) go_to(0);
      break;
    case Control::StepBack:
    case Control::StepOn:
      paused_ = true;
      return go_to(reel_.shot() + (control == Control::StepOn ? 1 : -1));
    case Control::SkipBack: return skip(-kSkip);
    case Control::SkipOn: return skip(kSkip);
    case Control::LevelBack: return go_to(marker_before());
    case Control::LevelOn: return go_to(marker_after());
    case Control::Start: return go_to(0);
    case Control::End: return go_to(reel_.last_shot());
    case Control::Slower: speed_ = std::max(speed_ / 2, kSlowest); break;
    case Control::Faster: speed_ = std::min(speed_ * 2, kFastest); break;
    case Control::Keys: showing_keys_ = true; break;
    case Control::Leave: closed_ = true; break;
  }
}

void Theatre::go_to(int shot) {
  reel_.wind_to(shot);
  position_ = reel_.time_of(reel_.shot());
}

void Theatre::skip(Millis span) { go_to(reel_.shot_at(position_ + span)); }

// A marker only just passed does not count, or going back while playing would never get beyond it.
int Theatre::marker_before() const {
  const int before = running() ? reel_.shot_at(position_ - kJustAfterMarker) : reel_.shot();
  int found = 0;
  for (const Recording::Marker& marker : reel_.recording().markers) {
    if (marker.shot < before) found = marker.shot;
  }
  return found;
}

int Theatre::marker_after() const {
  for (const Recording::Marker& marker : reel_.recording().markers) {
    if (marker.shot > reel_.shot()) return marker.shot;
  }
  return reel_.last_shot();
}

std::optional<Millis> Theatre::next_tick() const {
  if (!running()) return std::nullopt;
  if (!last_tick_) return 0;
  const Millis ahead = reel_.time_of(reel_.shot() + 1) - position_;
  return *last_tick_ + std::max((ahead * 100 + speed_ - 1) / speed_, kShortestWait);
}

void Theatre::tick(Millis now) {
  if (!running()) return;
  if (last_tick_) {
    // A suspended program or a hidden tab takes up where it stopped.
    const Millis until = std::min(now, *next_tick() + kLongestLateness);
    position_ += (until - *last_tick_) * speed_ / 100;
    reel_.wind_to(std::max(reel_.shot_at(position_), reel_.shot()));
    position_ = std::min(position_, reel_.time_of(reel_.last_shot()));
  }
  last_tick_ = now;
}

ui::Progress Theatre::progress() const {
  const Recording& recording = reel_.recording();
  ui::Progress progress{.title = recording.title,
                        .time = reel_.time_of(reel_.shot()),
                        .length = reel_.time_of(reel_.last_shot()),
                        .speed = speed_,
                        .paused = paused_,
                        .ended = ended(),
                        .cut_short = recording.cut_short,
                        .showing_keys = showing_keys_};
  for (const Recording::Marker& marker : recording.markers) {
    if (marker.shot <= reel_.shot()) progress.marker = marker.label;
  }
  return progress;
}

const Frame& Theatre::frame(Size window, bool ascii) {
  frame_ = ui::player_frame(reel_.picture(), progress(), window, ascii);
  return frame_;
}

}  // namespace rl
