#include "ui/playback/playback_screen.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "ui/playback/playback_view.hpp"

namespace rl::ui {
namespace {

constexpr int kSlowest = 25;
constexpr int kFastest = 3200;
constexpr Millis kSkip = 10'000;
constexpr Millis kShortestWait = 16;
constexpr Millis kLongestLateness = 250;
constexpr Millis kJustAfterMarker = 1500;

class PlaybackScreen : public Screen {
 public:
  PlaybackScreen(std::unique_ptr<PlaybackSource> source, AfterPlayback after)
      : source_(std::move(source)), contents_(source_->contents()), after_(after) {}

  void draw(Canvas& canvas, const Context& /*context*/) const override {
    const Size room = {canvas.bounds().width, canvas.bounds().height - kLeastControlRows};
    draw_playback(canvas, source_->picture_for(shot_, room), progress());
  }

  Reply handle(Key key, const Context& context) override;

  std::optional<std::string> caption(const Context& context) const override {
    const std::string way_out = fmt::format(" {} leaves it.", context.host.touch ? "Back" : "q");
    return "A recording is playing, in pictures only." + (can_leave() ? way_out : "");
  }

  bool stands_alone() const override { return true; }
  Color page_color(const Context& /*context*/) const override { return kPlaybackTheme.page; }

  Buttons buttons() const override { return control_buttons(progress()); }

  Size wanted_window() const override {
    return {contents_.size.width, contents_.size.height + kLeastControlRows};
  }

  std::optional<Millis> next_tick() const override;  // None while paused or at the end.
  void tick(Millis now) override;

 private:
  void obey(Control control);
  void go_to(int shot);
  void skip(Millis span);
  int shot_at(Millis time) const;
  int marker_before() const;
  int marker_after() const;
  int last_shot() const { return static_cast<int>(contents_.times.size()) - 1; }
  bool can_leave() const { return after_ != AfterPlayback::Stay; }
  bool ended() const { return shot_ == last_shot(); }
  bool running() const { return !paused_ && !showing_keys_ && !ended(); }
  Progress progress() const;

  std::unique_ptr<PlaybackSource> source_;
  PlaybackSource::Contents contents_;
  AfterPlayback after_;
  int shot_ = 0;
  Millis position_ = 0;              // In the recording.
  std::optional<Millis> last_tick_;  // On the host's clock. None until the first since a key.
  int speed_ = 100;                  // In percent.
  bool paused_ = false;
  bool showing_keys_ = false;
};

Reply PlaybackScreen::handle(Key key, const Context& /*context*/) {
  const std::optional<Control> control = control_for(key);
  if (showing_keys_) {
    showing_keys_ = false;
  } else if (control == Control::Leave && can_leave()) {
    return after_ == AfterPlayback::Exit ? Reply{.request = Exit{}} : Reply{.close = true};
  } else if (control) {
    obey(*control);
  } else if (key.character >= U'0' && key.character <= U'9') {
    const auto tenths = static_cast<int>(key.character - U'0');
    go_to(shot_at(contents_.times.back() * tenths / 10));
  } else {
    return {};
  }
  last_tick_.reset();
  return {};
}

void PlaybackScreen::obey(Control control) {
  switch (control) {
    case Control::Pause:
      paused_ = !paused_ && !ended();
      if (ended()) go_to(0);
      break;
    case Control::StepBack:
    case Control::StepOn:
      paused_ = true;
      return go_to(shot_ + (control == Control::StepOn ? 1 : -1));
    case Control::SkipBack: return skip(-kSkip);
    case Control::SkipOn: return skip(kSkip);
    case Control::LevelBack: return go_to(marker_before());
    case Control::LevelOn: return go_to(marker_after());
    case Control::Start: return go_to(0);
    case Control::End: return go_to(last_shot());
    case Control::Slower: speed_ = std::max(speed_ / 2, kSlowest); break;
    case Control::Faster: speed_ = std::min(speed_ * 2, kFastest); break;
    case Control::Keys: showing_keys_ = true; break;
    case Control::Leave: break;
  }
}

void PlaybackScreen::go_to(int shot) {
  shot_ = std::clamp(shot, 0, last_shot());
  position_ = contents_.times[shot_];
}

void PlaybackScreen::skip(Millis span) { go_to(shot_at(position_ + span)); }

int PlaybackScreen::shot_at(Millis time) const {
  const auto later = std::ranges::upper_bound(contents_.times, time);
  return std::max(static_cast<int>(later - contents_.times.begin()) - 1, 0);
}

// A marker only just passed does not count, or going back while playing would never get beyond it.
int PlaybackScreen::marker_before() const {
  const int before = running() ? shot_at(position_ - kJustAfterMarker) : shot_;
  int found = 0;
  for (const PlaybackSource::Marker& marker : contents_.markers) {
    if (marker.shot < before) found = marker.shot;
  }
  return found;
}

int PlaybackScreen::marker_after() const {
  for (const PlaybackSource::Marker& marker : contents_.markers) {
    if (marker.shot > shot_) return marker.shot;
  }
  return last_shot();
}

std::optional<Millis> PlaybackScreen::next_tick() const {
  if (!running()) return std::nullopt;
  if (!last_tick_) return 0;
  const Millis ahead = contents_.times[shot_ + 1] - position_;
  return *last_tick_ + std::max((ahead * 100 + speed_ - 1) / speed_, kShortestWait);
}

void PlaybackScreen::tick(Millis now) {
  if (!running() || now < *next_tick()) return;
  if (last_tick_) {
    // A suspended program or a hidden tab takes up where it stopped.
    const Millis until = std::min(now, *next_tick() + kLongestLateness);
    position_ += (until - *last_tick_) * speed_ / 100;
    shot_ = std::max(shot_at(position_), shot_);
    position_ = std::min(position_, contents_.times.back());
  }
  last_tick_ = now;
}

Progress PlaybackScreen::progress() const {
  Progress progress{.title = contents_.title,
                    .time = contents_.times[shot_],
                    .length = contents_.times.back(),
                    .speed = speed_,
                    .paused = paused_,
                    .ended = ended(),
                    .cut_short = contents_.cut_short,
                    .showing_keys = showing_keys_,
                    .can_leave = can_leave()};
  for (const PlaybackSource::Marker& marker : contents_.markers) {
    if (marker.shot <= shot_) progress.marker = marker.label;
  }
  return progress;
}

}  // namespace

std::unique_ptr<Screen> playback_screen(std::unique_ptr<PlaybackSource> source,
                                        AfterPlayback after) {
  return std::make_unique<PlaybackScreen>(std::move(source), after);
}

}  // namespace rl::ui
