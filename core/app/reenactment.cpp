#include "app/reenactment.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

#include "app/playback_buffer.hpp"
#include "app/replay.hpp"
#include "engine/state/game.hpp"
#include "ui/ui.hpp"

namespace rl {
namespace {

constexpr int kMostCheckpoints = 32;
constexpr int kLeastCheckpointGap = 200;
constexpr int kRunUp = 30;  // Commands shown on the way to one that is sought, to fill the log.

class Reenactment : public ui::PlaybackSource {
 public:
  Reenactment(Recording recording, Rerun rerun)
      : screens_({.modes = available_modes(), .name = recording.run->player, .filming = true},
                 ui::kLeastWindow),
        frames_(std::move(recording)),
        contents_(frames_.contents()),
        filmed_size_(contents_.size),
        session_(std::move(rerun.session)),
        commands_(std::move(rerun.commands)),
        gap_(std::max(command_count() / kMostCheckpoints, kLeastCheckpointGap)),
        checkpoints_{{session_.game(), session_.events()}} {
    count_moments();
    screens_.show_game(session_.view(), session_.events());
    contents_.size = screens_.wanted_window();
  }

  Contents contents() const override { return contents_; }
  Frame picture_at(int shot) override { return frames_.picture_at(shot); }

  Frame picture_for(int shot, Size room) override {
    // Any picture can spare its last row, which is the oldest of the log.
    const auto holds = [room](Size size) {
      return room.width >= size.width && room.height >= size.height - 1;
    };
    if (holds(filmed_size_) || !holds(ui::kLeastWindow)) return picture_at(shot);
    room.height = std::max(room.height, ui::kLeastWindow.height);
    if (std::exchange(room_, room) != room) screens_.resize(room);
    wind_to(moment_of(shot));
    return screens_.frame();
  }

 private:
  struct Checkpoint {
    Game game;
    Events events;
  };

  struct Moment {
    int commands = 0;
    int beats = 0;
  };

  int command_count() const { return static_cast<int>(commands_.size()); }

  // After the opening and after each command there is a moment for each beat of reading, and then
  // one more. Only an adventure has anything to read, and need be played through to count them.
  void count_moments() {
    first_moments_.resize(commands_.size() + 2);
    std::iota(first_moments_.begin(), first_moments_.end(), 0);
    if (!session_.view().chapter) return;
    Session rehearsal = Session::resume(session_.game(), session_.events());
    screens_.show_game(rehearsal.view(), rehearsal.events());
    int beats = 0;
    for (int played = 0; played <= command_count(); ++played) {
      for (; screens_.is_being_read(); screens_.pass_a_beat()) ++beats;
      first_moments_[played + 1] += beats;
      if (played == command_count()) break;
      rehearsal.play(commands_[played]);
      screens_.show_turn(rehearsal.events());
    }
    screens_.show_title();
  }

  // Before a closing shot there is one for each moment, but for the few that changed nothing on the
  // screen. Those are spread evenly.
  Moment moment_of(int shot) const {
    const std::int64_t last = first_moments_.back() - 1;
    const std::int64_t shots = std::max<std::int64_t>(std::ssize(contents_.times) - 2, 1);
    const auto index =
        static_cast<int>(std::min(contents_.cut_short ? shot : shot * last / shots, last));
    const auto first = std::ranges::upper_bound(first_moments_, index) - 1;
    return {static_cast<int>(first - first_moments_.begin()), index - *first};
  }

  void wind_to(Moment moment) {
    const int wanted = moment.commands;
    const int from = std::max(wanted - kRunUp, 0);
    const bool goes_back = wanted < played_ || (wanted == played_ && moment.beats < beats_);
    if (goes_back || from > played_) {
      const int last = std::min(from / gap_, static_cast<int>(checkpoints_.size()) - 1);
      if (goes_back || last * gap_ > played_) {
        session_ = Session::resume(checkpoints_[last].game, checkpoints_[last].events);
        played_ = last * gap_;
      }
      while (played_ < from) play_next();
      screens_.show_game(session_.view(), session_.events());
      beats_ = 0;
    }
    while (played_ < wanted) {
      play_next();
      screens_.show_turn(session_.events());
      beats_ = 0;
    }
    for (; beats_ < moment.beats; ++beats_) screens_.pass_a_beat();
  }

  void play_next() {
    session_.play(commands_[played_++]);
    if (played_ == gap_ * std::ssize(checkpoints_))
      checkpoints_.push_back({session_.game(), session_.events()});
  }

  ui::Ui screens_;
  PlaybackBuffer frames_;
  Contents contents_;
  Size filmed_size_;
  Size room_;
  Session session_;
  std::vector<Command> commands_;
  std::vector<int> first_moments_;  // After 0 commands, 1 and so on, and then how many there are.
  int played_ = 0;
  int beats_ = 0;  // Since the last command.
  int gap_;
  std::vector<Checkpoint> checkpoints_;  // After 0 commands, `gap_` commands, and so on.
};

}  // namespace

std::unique_ptr<ui::PlaybackSource> playback_of(Recording recording) {
  Result<Rerun> rerun = recording.run ? rerun_of(*recording.run) : failure(recording.run.error());
  if (!rerun) return std::make_unique<PlaybackBuffer>(std::move(recording));
  return std::make_unique<Reenactment>(std::move(recording), std::move(*rerun));
}

}  // namespace rl
