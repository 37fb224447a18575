#include "ui/playback/playback_screen.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "ui/playback/playback_controls.hpp"
#include "ui/playback/playback_view.hpp"

namespace rl::ui {
namespace {

constexpr int kSlowest = 25;
constexpr int kFastest = 3200;
constexpr int kFastestStride = 200;
constexpr Millis kSkip = 10'000;
constexpr Millis kShortestWait = 16;
constexpr Millis kLongestLateness = 250;
constexpr Millis kJustAfterMarker = 1500;

using Approach = PlaybackSource::Approach;

std::optional<int> tenths_named_by(Key key) {
  if (key.character < U'0' || key.character > U'9') return std::nullopt;
  return static_cast<int>(key.character - U'0');
}

class PlaybackScreen : public Screen {
 public:
  PlaybackScreen(std::shared_ptr<PlaybackSource> source, AfterPlayback after, bool paused)
      : source_(std::move(source)),
        contents_(source_->contents()),
        after_(after),
        position_(contents_.times[shot()]),
        paused_(paused || shot() > 0) {}

  void draw(Canvas& canvas, const Context& /*context*/) const override {
    draw_playback(canvas, *source_, progress());
  }

  Reply handle(Key key, const Context& context) override;
  std::optional<std::string> caption(const Context& context) const override;

  bool stands_alone() const override { return true; }
  Color page_color(const Context& /*context*/) const override { return source_->theme().page; }
  Buttons buttons() const override { return control_buttons(progress()); }
  Size wanted_window() const override { return window_for_playback(*source_); }

  std::optional<Millis> next_tick() const override;
  void tick(Millis now) override;

 private:
  void obey(Key key);
  void obey(Control control);
  void play_on(Millis now);
  std::optional<Millis> next_shot_due() const;  // None while paused or at the end.
  void go_to(int shot, Approach approach = Approach::Jump);
  bool must_wait(Key key) const;
  int shot_at(Millis time) const;
  int marker_before() const;
  int marker_after() const;
  int shot() const { return source_->shot(); }
  int last_shot() const { return static_cast<int>(contents_.times.size()) - 1; }
  bool ended() const { return contents_.is_whole && shot() == last_shot(); }
  bool running() const { return !paused_ && !showing_keys_ && !awaited_ && shot() < last_shot(); }
  Progress progress() const;

  std::shared_ptr<PlaybackSource> source_;
  const PlaybackSource::Contents& contents_;
  AfterPlayback after_;
  Millis position_;                  // In the recording.
  std::optional<Millis> last_tick_;  // On the host's clock. None until the first since a key.
  std::optional<Key> awaited_;       // It asks for a part that the source has yet to read.
  int speed_ = 100;                  // In percent.
  bool paused_;
  bool showing_keys_ = false;
};

Reply PlaybackScreen::handle(Key key, const Context& /*context*/) {
  const std::optional<Control> control = control_for(key, progress());
  if (control == Control::TakeOver) return {.request = TakeOver{}};
  if (control == Control::PlaySeed) return {.close = true, .request = PlayWatchedSeed{}};
  if (showing_keys_) {
    showing_keys_ = false;
  } else if (control == Control::Leave) {
    return after_ == AfterPlayback::Exit ? Reply{.request = Exit{}} : Reply{.close = true};
  } else if (control || tenths_named_by(key)) {
    obey(key);
  } else {
    return {};
  }
  last_tick_.reset();
  return {};
}

void PlaybackScreen::obey(Key key) {
  awaited_ = must_wait(key) ? std::optional(key) : std::nullopt;
  if (awaited_) return;
  if (const auto tenths = tenths_named_by(key))
    return go_to(shot_at(contents_.times.back() * *tenths / 10));
  obey(*control_for(key, progress()));
}

bool PlaybackScreen::must_wait(Key key) const {
  if (contents_.is_whole) return false;
  const std::optional<Control> control = control_for(key, progress());
  return tenths_named_by(key).value_or(0) > 0 || control == Control::End ||
         (control == Control::LevelOn && marker_after() == last_shot());
}

void PlaybackScreen::obey(Control control) {
  switch (control) {
    case Control::Pause:
      paused_ = !paused_ && !ended();
      if (ended()) go_to(0);
      break;
    case Control::StepBack: paused_ = true; return go_to(shot() - 1);
    case Control::StepOn: paused_ = true; return go_to(shot() + 1, Approach::Stride);
    case Control::SkipBack: return go_to(shot_at(position_ - kSkip));
    case Control::SkipOn: return go_to(shot_at(position_ + kSkip));
    case Control::LevelBack: return go_to(marker_before());
    case Control::LevelOn: return go_to(marker_after());
    case Control::Start: return go_to(0);
    case Control::End: return go_to(last_shot());
    case Control::Slower: speed_ = std::max(speed_ / 2, kSlowest); break;
    case Control::Faster: speed_ = std::min(speed_ * 2, kFastest); break;
    case Control::Keys: showing_keys_ = true; break;
    case Control::TakeOver:
    case Control::PlaySeed:
    case Control::Leave: break;
  }
}

void PlaybackScreen::go_to(int shot, Approach approach) {
  shot = std::clamp(shot, 0, last_shot());
  source_->go_to(shot, approach);
  position_ = contents_.times[shot];
}

int PlaybackScreen::shot_at(Millis time) const {
  const auto later = std::ranges::upper_bound(contents_.times, time);
  return std::max(static_cast<int>(later - contents_.times.begin()) - 1, 0);
}

// A marker only just passed does not count, or going back while playing would never get beyond it.
int PlaybackScreen::marker_before() const {
  const int before = running() ? shot_at(position_ - kJustAfterMarker) : shot();
  int found = 0;
  for (const PlaybackSource::Marker& marker : contents_.markers) {
    if (marker.shot < before) found = marker.shot;
  }
  return found;
}

int PlaybackScreen::marker_after() const {
  for (const PlaybackSource::Marker& marker : contents_.markers) {
    if (marker.shot > shot()) return marker.shot;
  }
  return last_shot();
}

std::optional<Millis> PlaybackScreen::next_tick() const {
  if (!contents_.is_whole) return 0;
  return earlier(next_shot_due(), source_->next_tick());
}

std::optional<Millis> PlaybackScreen::next_shot_due() const {
  if (!running()) return std::nullopt;
  if (!last_tick_) return 0;
  const Millis ahead = contents_.times[shot() + 1] - position_;
  return *last_tick_ + std::max((ahead * 100 + speed_ - 1) / speed_, kShortestWait);
}

void PlaybackScreen::tick(Millis now) {
  if (!contents_.is_whole) source_->read_on();
  if (awaited_) obey(*awaited_);
  play_on(now);
  source_->tick(now);
}

void PlaybackScreen::play_on(Millis now) {
  const std::optional<Millis> due = next_shot_due();
  if (!due || now < *due) return;
  if (last_tick_) {
    // A suspended program or a hidden tab takes up where it stopped.
    const Millis until = std::min(now, *due + kLongestLateness);
    position_ = std::min(position_ + (until - *last_tick_) * speed_ / 100, contents_.times.back());
    source_->go_to(std::max(shot_at(position_), shot()),
                   speed_ <= kFastestStride ? Approach::Stride : Approach::Jump);
  }
  last_tick_ = now;
}

// It changes only when a listener has something to gain by hearing it again.
std::optional<std::string> PlaybackScreen::caption(const Context& context) const {
  const Progress now = progress();
  if (now.showing_keys) return every_control_in_words(now);
  if (contents_.has_game && now.paused && shot() == 0)
    return fmt::format("{}. Paused. {}{}", contents_.title, source_->in_words(),
                       controls_in_words(now, context.host.touch));
  std::string words = "A recording is playing, in pictures only.";
  if (contents_.has_game && (now.paused || now.ended))
    return fmt::format("{}. {}{}", state_in_words(now), source_->in_words(),
                       now.ended ? " " + contents_.verdict.text : "");
  if (contents_.verdict.holds) words += " " + contents_.verdict.text;
  return words + controls_in_words(now, context.host.touch);
}

Progress PlaybackScreen::progress() const {
  Progress progress{.time = contents_.times[shot()],
                    .length = contents_.times.back(),
                    .speed = speed_,
                    .paused = paused_,
                    .seeking = awaited_.has_value(),
                    .ended = ended(),
                    .cut_short = contents_.cut_short,
                    .showing_keys = showing_keys_,
                    .can_leave = after_ != AfterPlayback::Stay,
                    .can_take_over = contents_.has_game,
                    .can_play_seed = contents_.has_game && after_ == AfterPlayback::GoBack};
  for (const PlaybackSource::Marker& marker : contents_.markers) {
    if (marker.shot <= shot()) progress.marker = marker.label;
  }
  return progress;
}

}  // namespace

std::unique_ptr<Screen> playback_screen(std::shared_ptr<PlaybackSource> source, AfterPlayback after,
                                        bool paused) {
  return std::make_unique<PlaybackScreen>(std::move(source), after, paused);
}

}  // namespace rl::ui
