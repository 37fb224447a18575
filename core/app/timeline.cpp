#include "app/timeline.hpp"

#include <utility>

namespace rl {
namespace {

// The core has no clock to watch, so work is reckoned by what makes a turn slow. A stretch is some
// 500 commands of an ordinary game.
constexpr int kWorkInAStretch = 15'000;
constexpr int kCellsPerWork = 100;
constexpr int kWorkPerShot = 5;

int work_of_a_turn(const Session& session) {
  const Size map = session.view().map.size();
  return static_cast<int>(session.game().level.monsters.size()) +
         map.width * map.height / kCellsPerWork;
}

}  // namespace

Timeline::Timeline(Reel& reel) : reel_(reel), session_(reel.after(0)) {
  if (!session_.view().chapter) return;
  const ui::UiOptions options{.modes = available_modes(), .reduced_motion = true, .filming = true};
  reader_.emplace(options, ui::kLeastWindow).show_game(session_.view(), session_.events());
}

void Timeline::read_on(ui::PlaybackSource::Contents& contents) {
  int work = moments_.empty() ? add_shots(contents) : 0;
  while (played_ < reel_.length() && work < kWorkInAStretch) {
    session_.play(reel_.command(played_++));
    reel_.keep(played_, session_.game());
    if (reader_) reader_->show_turn(session_.events());
    work += work_of_a_turn(session_) + add_shots(contents);
  }
  contents.is_whole = played_ == reel_.length();
}

// Returns the work that it took.
int Timeline::add_shots(ui::PlaybackSource::Contents& contents) {
  if (auto name = pacer_.name_of_new_level(session_.view()))
    contents.markers.push_back({static_cast<int>(moments_.size()), std::move(*name)});
  int shots = 0;
  const auto add_shot = [&](ui::Millis duration) {
    moments_.push_back({played_, shots++});
    contents.times.push_back(std::exchange(time_, time_ + duration));
  };
  for (; reader_ && reader_->is_being_read() && moments_.size() < kMostEvents;
       reader_->pass_a_beat())
    add_shot(ui::kTimePerBeat);
  add_shot(pacer_.time_for(session_));
  return shots * kWorkPerShot;
}

}  // namespace rl
