#include "app/reel.hpp"

#include <algorithm>
#include <utility>

#include "engine/step.hpp"

namespace rl {
namespace {

constexpr int kMostCopies = 48;
constexpr int kLeastGapOfCopies = 100;

}  // namespace

Reel::Reel(Rerun rerun)
    : commands_(std::move(rerun.commands)),
      opening_(rerun.session.events()),
      gap_(std::max(length() / kMostCopies, kLeastGapOfCopies)),
      copies_{rerun.session.game()} {}

Session Reel::after(int count) {
  // The last command is always played, for its events.
  const int copy = std::clamp((count - 1) / gap_, 0, static_cast<int>(copies_.size()) - 1);
  Game game = copies_[copy];
  Events events = opening_;
  for (int played = copy * gap_; played < count;) {
    events = step(game, commands_[played++]);
    keep(played, game);
  }
  return Session::resume(std::move(game), std::move(events));
}

void Reel::keep(int count, const Game& game) {
  if (count == gap_ * std::ssize(copies_)) copies_.push_back(game);
}

void Reel::cut_to(int count) {
  commands_.resize(count);
  while (gap_ * (std::ssize(copies_) - 1) > count) copies_.pop_back();
}

}  // namespace rl
