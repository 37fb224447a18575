#pragma once

#include <optional>
#include <string>

#include "app/reel.hpp"
#include "app/timeline.hpp"
#include "ui/playback/playback_source.hpp"
#include "ui/sound/ear.hpp"
#include "ui/ui.hpp"

namespace rl {

// A run that is played again from its commands, on screens of its own that look like the viewer's.
class Reenactment : public ui::PlaybackSource {
 public:
  // With no claim, it has no verdict. `viewer` must outlive it.
  Reenactment(RecordedRun run, Rerun rerun, std::optional<Claim> claim, const ui::Ui& viewer);
  Reenactment(const Reenactment&) = delete;
  Reenactment& operator=(const Reenactment&) = delete;

  const Contents& contents() const override { return contents_; }
  void read_on() override;

  int shot() const override { return shot_; }
  void go_to(int shot, Approach approach) override;
  std::string in_words() const override;

  Frame picture(Size room) override;
  Size least_room() const override;
  const ui::Theme& theme() const override { return screens_.theme(); }

  std::optional<ui::Millis> next_tick() const override { return screens_.next_tick(); }
  void tick(ui::Millis now) override { screens_.tick(now); }

  const RecordedRun& run() const { return run_; }
  const Reel& reel() const { return reel_; }
  int commands_shown() const { return shown_.commands; }
  SoundCues take_cues() { return ear_.take(); }

 private:
  void open_at(int commands);
  Verdict verdict() const;

  RecordedRun run_;
  std::optional<Claim> claim_;
  const ui::Ui& viewer_;
  Reel reel_;
  Timeline timeline_;
  Contents contents_;
  Session session_;
  ui::Ui screens_;
  ui::Ear ear_;
  Size room_ = ui::kLeastWindow;
  int shot_ = 0;
  Timeline::Moment shown_;
};

}  // namespace rl
